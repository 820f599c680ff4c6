import assert from "node:assert/strict";
import { lineOf, treeOf } from "../../../../lib/gomoku/history/tree.ts";
import { formatSgf } from "../../../../lib/records/sgf/writer.ts";
import { assertFails } from "../../../support/assertions.ts";
import { after } from "../../../support/games.ts";
import { read } from "../../../support/sample_records.ts";

Deno.test("R-4 SGF states the settings and the header, and counts rows from the top", () => {
  const header = { names: { black: "Ann", white: "Bo" }, event: "Cup", date: "2024-05-06", result: "white" };
  assert.equal(
    formatSgf(treeOf(after("a1 i6", { rows: 6, columns: 9, win: 4 }), header)),
    "(;FF[4]GM[4]CA[UTF-8]SZ[9:6]RU[house]XW[4]PB[Ann]PW[Bo]EV[Cup]DT[2024-05-06]RE[W+]\n;B[af];W[ia])\n",
  );
});

Deno.test("R-4 a game won on the board is written as won", () => {
  assert.match(formatSgf(treeOf(after("a1 a2 b1 b2 c1 c2 d1 d2 e1"))), /RE\[B\+\]/);
});

Deno.test("R-4 variations, comments and marks are written, the main line first", () => {
  const [main] = lineOf(after("a19 b19").moves);
  const children = [{ ...main, comment: "Slow.", marks: ["mistake"] }, ...lineOf(after("c19").moves)];
  const text = formatSgf({ ...treeOf(after("")), root: { children } }).replaceAll("\n", "");
  assert.equal(text.slice(text.indexOf("(;B")), "(;B[aa]BM[1]C[Slow.];W[ba])(;B[ca]))");
});

Deno.test("R-4 SGF holds 52 a side, and says so of a larger board", () => {
  const game = after("az1 a52", { rows: 52, columns: 52 });
  assert.deepEqual(read(formatSgf(treeOf(game))).game, game);
  assertFails(() => formatSgf(treeOf(after("", { rows: 53 }))), /over 52.*json or psq/);
});

Deno.test("R-6 brackets cannot break out of a name", () => {
  for (const black of ["a]b\\c;W[aa]", "天;B[aa", "CA[gb2312] 天"]) {
    assert.equal(read(formatSgf(treeOf(after("h8"), { names: { black } }))).tree.header.names.black, black);
  }
});

Deno.test("R-4 a draw is written as RE[0]", () => {
  assert.match(formatSgf(treeOf(after("a1"), { result: "draw" })), /RE\[0\]/);
});
