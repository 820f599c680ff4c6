import assert from "node:assert/strict";
import { formatPsq } from "../../../../lib/records/text/psq.ts";
import { assertFails, said } from "../../../support/assertions.ts";
import { after } from "../../../support/games.ts";
import { movesOf, read, SAMPLES } from "../../../support/sample_records.ts";

Deno.test("R-1 psq gives the width first, and counts from 1 at the top left", () => {
  const text = "Piskvorky 9x6, 0:0, 0\n1,1,0\n9,6,0\n-1\n";
  const { game } = read(text);
  assert.deepEqual([game.settings.columns, game.settings.rows, movesOf(text)], [9, 6, "a6 i1"]);
  assert.equal(formatPsq(game.settings, game.moves), text);
});

Deno.test("R-1 psq is read as a spreadsheet saves it", () => {
  assert.equal(movesOf('"Piskvorky 15x15"; 0:0; 0\n;;\n"8";"8";"0"\n9\t7\t0\n'), "h8 i9");
});

Deno.test("R-2 a Gomocup footer gives the names and the rules", () => {
  const { tree, game } = read(SAMPLES.psq);
  assert.deepEqual([tree.header.names, game.settings.rules], [{ black: "A.zip", white: "B.zip" }, "renju"]);
});

Deno.test("R-2 each header starts a game", () => {
  const file = SAMPLES.psq + SAMPLES.psq.replace("8,8,0", "1,15,0");
  assert.deepEqual([movesOf(file), movesOf(file, { game: 2 })], ["h8 i9 j10", "a1 i9 j10"]);
});

Deno.test("R-3 a broken header or move is refused with its line, rather than cutting the game short", () => {
  assertFails(() => read("Piskvorky big\n1,1,0\n"), /Line 1: The header/);
  assertFails(() => read("Piskvorky 15x15, 0:0, 0\n1,1,0\n2,x,0\n3,3,0\n"), /Line 3/);
  assertFails(() => read("Piskvorky 15x15, 0:0, 0\n1,1,0\n2,x,0\n"), /Line 3/);
});

Deno.test("R-6 a name in psq cannot become a move or a header", () => {
  const { settings, moves } = after("h8");
  const { game, notes } = read(formatPsq(settings, moves, { black: "1,1,0", white: "x\nPiskvorky 5x5" }));
  assert.deepEqual(game.moves, moves);
  assert.doesNotMatch(said(notes), /2 games/);
});

Deno.test("R-2 where the second player began, the second name is Black", () => {
  assert.deepEqual(read(SAMPLES.psq.replace("11:11, 0", "11:11, 1")).tree.header.names, {
    black: "B.zip",
    white: "A.zip",
  });
});

Deno.test("R-3 a line of many tabs and a word is refused, without backtracking", () => {
  assertFails(() => read(`Piskvorky 15x15, 0:0, 0\n2,2${"\t".repeat(300)}word`), /Line 2.*not a move/);
});

Deno.test("R-1 rec counts from 0 on 20x20, and the name of an archive's file says who began", () => {
  const text = "A\r\nB\r\n0,0,5\r\n19,19,7\r\n";
  assert.equal(movesOf(text), "a20 t1");
  const blackIn = (name) => read(text, { name }).tree.header.names.black;
  assert.deepEqual(["game2.rec", "0102AIBe01.rec", "old/0108AIpb02.rec"].map(blackIn), ["A", "A", "B"]);
});
