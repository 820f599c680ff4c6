import assert from "node:assert/strict";
import { formatMoves, parsePoint } from "../../../lib/gomoku/coordinates.ts";
import { atEndOf, back, forward, treeAt } from "../../../lib/gomoku/history/cursor.ts";
import { historyOf, pass, play, undo } from "../../../lib/gomoku/game.ts";
import { treeOf } from "../../../lib/gomoku/history/tree.ts";
import { writeRecord } from "../../../lib/records/write.ts";
import { assertFails } from "../../support/assertions.ts";
import { after } from "../../support/games.ts";
import { fives, json } from "../../support/program.ts";
import { read } from "../../support/sample_records.ts";

const renju = (moves) => after(moves, { rules: "renju" });
const passed = pass(renju("h8 i9 j8")).game;
const drawn = pass(pass(play(passed, parsePoint("a1")).game).game).game;

Deno.test("G-7 only renju has passes, after three moves; two in a row draw, and the moves stay stones", () => {
  const codes = [after("h8 i9 j8"), renju("h8 i9"), drawn].map((game) => pass(game).refusal.code);
  assert.deepEqual(codes, ["no-passing", "early-pass", "ended"]);
  assert.deepEqual([passed.turn, passed.outcome, drawn.outcome], ["black", null, "draw"]);
  assert.deepEqual([drawn.moves, historyOf(drawn)].map(formatMoves), ["h8 i9 j8 a1", "h8 i9 j8 pass a1 pass pass"]);
});

Deno.test("G-7 undo and the cursor take a pass as a move", () => {
  assert.deepEqual(undo(passed), renju("h8 i9 j8"));
  const cursor = back(atEndOf(drawn), 3);
  assert.deepEqual([cursor.game, forward(cursor, 3).game, treeAt(cursor)], [passed, drawn, treeOf(drawn)]);
});

Deno.test("R-7 passes read back from SGF, a save and a list, and psq says that it cannot hold them", () => {
  for (const format of ["sgf", "json", "moves"]) {
    assert.deepEqual(read(writeRecord(treeOf(drawn), format).text, { overrides: { rules: "renju" } }).game, drawn);
  }
  assertFails(() => writeRecord(treeOf(drawn), "psq"), /cannot hold a pass/);
  assert.match(read("h8 i9 j8 pass").notes.join(), /Move 4 is a pass, which freestyle rules do not allow/);
});

Deno.test("G-7 after a pass, a side that would lose is told that it draws by passing", async () => {
  const position = "--rules renju --moves 'h8 a1 i8 a3 j8 a5 k8 a7 pass'";
  const { best, winIn, chance } = await json(`gomoku analyze ${position} --nodes 2000`);
  assert.deepEqual([best, winIn, chance], ["pass", null, 0.5]);
  assert.match((await fives(`gomoku analyze ${position} --nodes 2000`)).output, /White draws by passing/);
  assert.match((await fives(`gomoku ${position} --white human`, { input: ["hint"] })).output, /Hint: pass\./);
  const { output } = await fives(`gomoku study ${position} --time 100ms`, { input: ["defences", "best"] });
  assert.match(output, /A pass draws the game[^]*White draws by passing/);
  assert.doesNotMatch(output, /every move loses/);
});
