import assert from "node:assert/strict";
import fc from "npm:fast-check@4.3.0";
import { treeOf } from "../../../lib/gomoku/tree.ts";
import { Random } from "../../../lib/random.ts";
import { FORMATS } from "../../../lib/records/formats.ts";
import { formatOfPath, writeRecord } from "../../../lib/records/write.ts";
import { assertFails, said } from "../../support/assertions.ts";
import { after, crowdedGame, setUp, VARIED_SETTINGS } from "../../support/games.ts";
import { read } from "../../support/sample_records.ts";

Deno.test("R-4 a random game reads back the same from every format, given the settings that it warns of", () => {
  const roundTrips = (settings, format, seed) => {
    const game = [...crowdedGame(settings, new Random(seed), 2 + seed % 40)].at(-1);
    const { text, warnings } = writeRecord(treeOf(game), format);
    assert.deepEqual(read(text, { overrides: warnings.length > 0 ? settings : {} }).game, game);
  };
  const property = fc.property(fc.constantFrom(...VARIED_SETTINGS), fc.constantFrom(...FORMATS), fc.nat(), roundTrips);
  fc.assert(property, { seed: 4, numRuns: 300 });
});

Deno.test("R-4 a warning gives the arguments that restore what was lost", () => {
  const warning = (settings, format) => said(writeRecord(treeOf(after("a1", settings)), format).warnings);
  assert.match(warning({}, "psq"), /cannot hold the rules\. .*add: --rules house$/);
  assert.match(warning({ win: 4, rows: 6, columns: 9 }, "moves"), /or the win length\. .*add: 4 6 9 --rules house$/);
});

Deno.test("R-4 set-up stones that could have been played in turn become the first moves", () => {
  const { text, warnings } = writeRecord(treeOf(setUp("a1 b2", "d4", {}, "white")), "moves");
  assert.equal(text, "a1 d4 b2\n");
  assert.match(said(warnings), /set-up stones/);
});

Deno.test("R-4 any other set-up needs SGF or a save", () => {
  for (const game of [setUp("a1 b2 c3", "d4", {}, "white"), setUp("a1", "d4", {}, "white")]) {
    for (const format of ["sgf", "json"]) assert.deepEqual(read(writeRecord(treeOf(game), format).text).game, game);
    for (const format of ["psq", "moves"]) assertFails(() => writeRecord(treeOf(game), format), /Use sgf or json/);
  }
});

Deno.test("R-4 a file's extension picks its format, in either case", () => {
  const paths = ["a.SGF", "a.psq", "a.txt", "a.json", "a.sgf.bak", "sgf"];
  assert.deepEqual(paths.map(formatOfPath), ["sgf", "psq", "moves", "json", "json", "json"]);
  for (const path of ["d.jpg", "D.PDF", "d.pgn", "d.db"]) {
    assertFails(() => formatOfPath(path), /does not write this as/);
  }
});
