import assert from "node:assert/strict";
import { saveOf } from "../../../../lib/records/save/save.ts";
import { assertFails } from "../../../support/assertions.ts";
import { after, setUp } from "../../../support/games.ts";
import { read, SAMPLES } from "../../../support/sample_records.ts";

Deno.test("R-4 a plain game is saved in the latest format, with no optional field", () => {
  assert.equal(
    JSON.stringify(saveOf(after("h8 i9", { rows: 15, columns: 12 }))),
    '{"version":2,"game":"gomoku","rows":15,"columns":12,"win":5,"rules":"house","moves":["h8","i9"]}',
  );
});

Deno.test("R-4 a save keeps set-up stones, who starts, and names", () => {
  for (const game of [setUp("a1", "b2 c3"), setUp("", "", {}, "white")]) {
    const loaded = read(JSON.stringify(saveOf(game, { names: { white: "Ann" } })));
    assert.deepEqual([loaded.game, loaded.tree.header.names], [game, { white: "Ann" }]);
  }
});

Deno.test("R-3 a save with a bad move, of another game or from a newer Fives is refused", () => {
  assertFails(() => read(SAMPLES.save.replace('"i9"', "9")), /Move 2 is "9"/);
  assertFails(() => read(SAMPLES.save.replace("{", '{"game":"anitroc",')), /save of "anitroc"/);
  assertFails(() => read(SAMPLES.save.replace('"version":1', '"version":99')), /newer Fives/);
});
