import assert from "node:assert/strict";
import { mainGame } from "../../../lib/gomoku/history/tree.ts";
import { writeRecord } from "../../../lib/records/write.ts";
import { assertFails, said } from "../../support/assertions.ts";
import { movesOf, read, SAMPLES } from "../../support/sample_records.ts";

const TO_DOUBLE_THREE = ";B[fh];W[aa];B[gh];W[ca];B[hg];W[ea];B[hf];W[ga];B[hh]";

Deno.test("R-2 a record with no size gets the smallest usual board that fits, and says so", () => {
  assert.deepEqual(["o15", "p1", "a20", "a21"].map((list) => read(list).game.settings.rows), [15, 19, 20, 21]);
  assert.match(said(read("p1").notes), /no board size.*19x19/);
});

Deno.test("R-2 a record with no rules is freestyle, or standard if play goes on past an overline", () => {
  const toOverline = "a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1";
  const [ended, playedOn] = [read(toOverline), read(`${toOverline} h8`)];
  assert.deepEqual([ended.game.settings.rules, ended.game.outcome], ["freestyle", "black"]);
  assert.deepEqual([playedOn.game.settings.rules, playedOn.game.moves.length], ["standard", 12]);
  assert.match(said(playedOn.notes), /standard, since play goes on/);
});

Deno.test("R-2 a record that states everything needs no note, and its tree holds its game", () => {
  const { notes, tree, game } = read(SAMPLES.save);
  assert.deepEqual([notes, mainGame(tree)], [[], game]);
});

Deno.test("R-2 overrides count for more than the file, and a point keeps its name on the new board", () => {
  const overrides = { rows: 19, columns: 19, rules: "standard" };
  assert.deepEqual(read(SAMPLES.psq, { overrides }).game.settings, { ...overrides, win: 5 });
  assert.equal(movesOf(SAMPLES.psq, { overrides }), "h8 i9 j10");
});

Deno.test("R-2 with set-up stones and no stated turn, White moves only if Black has more", () => {
  assert.deepEqual(["(;AB[aa])", "(;AB[aa]AW[bb])"].map((text) => read(text).game.turn), ["white", "black"]);
});

Deno.test("R-2 a Caro game is read as one", () => {
  assert.equal(read(SAMPLES.psq.replace("Renju", "Caro")).game.settings.rules, "caro");
});

Deno.test("R-3 an illegal move is refused with its number and its line", () => {
  assertFails(() => read("h8 i9\nh8"), /Line 2: Move 3.*taken/);
  assertFails(() => read("(;SZ[9]\n;B[zz])"), /Line 2: Move 1.*off/);
  assertFails(() => read("(;B[aa];B[bb])"), /Move 2.*out of turn/);
  assertFails(() => read("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2"), /Move 10.*game is over/);
  assertFails(() => read(`(;RU[renju]${TO_DOUBLE_THREE};W[oo])`), /Move 9.*three-three/);
  assertFails(() => read(`(;RU[house]${TO_DOUBLE_THREE})`), /Move 9/);
  assertFails(() => read("(;SZ[9]\n;AB[ka])"), /Line 2: Set-up stone.*off/);
});

Deno.test("R-3 impossible settings are the file's fault, or the arguments' if they were overridden", () => {
  assertFails(() => read("(;SZ[2])"), /3 to 1000/, "outside");
  assertFails(() => read("h8", { overrides: { rules: "renju", win: 6 } }), /always 5/, "usage");
});

Deno.test("R-6 control characters are removed from names", () => {
  assert.deepEqual(read("(;PB[A\x1b[31m\x07\u009b\u202eB]PW[\x07];B[hh])").tree.header.names, { black: "A[31mB" });
});

Deno.test("R-7 a renju record that ends on Black's forbidden move is a win for White, and keeps that move", () => {
  const sgf = `(;RU[renju]${TO_DOUBLE_THREE})`;
  for (const record of [read(sgf), read("f8 a15 g8 c15 h9 e15 h10 g15 h8", { overrides: { rules: "renju" } })]) {
    assert.match(said(record.notes), /Black loses by move 9.*three-three/);
    for (const format of ["sgf", "json"]) {
      const { tree, game } = read(writeRecord(record.tree, format).text);
      assert.deepEqual([tree.header.result, tree.header.reason, game.moves.length], ["white", "forbidden-move", 8]);
      assert.match(writeRecord(tree, "sgf").text, /;B\[hh\]\)/);
    }
  }
});

Deno.test("R-7 a record's pass is read under any rules, with a note where they would not allow it", () => {
  const [allowed, early] = [";B[hh];W[ig];B[jf];W[];B[aa]", ";B[hh];W[];B[aa]"]
    .map((moves) => read(`(;SZ[15]RU[renju]RE[B+R]${moves})`));
  assert.deepEqual([allowed.game.history.length, allowed.notes, allowed.tree.header.result], [5, [], "black"]);
  assert.deepEqual(early.game.moves.map(({ color }) => color), ["black", "black"]);
  assert.match(said(early.notes), /Move 2 is a pass/);
});
