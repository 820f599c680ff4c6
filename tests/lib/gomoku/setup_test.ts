import assert from "node:assert/strict";
import { gameFrom, names, setUp } from "../../support/games.ts";

const SMALL = { corner: "a1", rows: 3, columns: 3, win: 3 };

Deno.test("G-8 set-up stones that clash or are off the board are refused", () => {
  assert.deepEqual([setUp("a1", "a1").code, setUp("z1", "").code], ["occupied", "off-board"]);
});

Deno.test("G-8 a line that is already complete has won, whoever is to move", () => {
  const { game } = gameFrom("house", "black", `O O O O O X`);
  assert.deepEqual([game.outcome, names(game.winningLine)], ["white", "e5 f5 g5 h5 i5"]);
});

Deno.test("G-8 a set-up overline has won only for a side whose overlines win", () => {
  const outcome = (rules, stone) => gameFrom(rules, "black", `${stone} `.repeat(6)).game.outcome;
  assert.deepEqual([outcome("house", "X"), outcome("freestyle", "X")], [null, "black"]);
  assert.deepEqual([outcome("renju", "X"), outcome("renju", "O")], [null, "white"]);
});

Deno.test("G-8 a set-up that fills the board is a draw", () => {
  const picture = `
    O O X
    X X O
    O X X`;
  const { game } = gameFrom("house", "black", picture, SMALL);
  assert.equal(game.outcome, "draw");
});

Deno.test("G-7 a set-up whose side to move has only a forbidden point gives the other side the turn", () => {
  const picture = `
    . X O
    O X X
    X O O`;
  const { game } = gameFrom("house", "black", picture, SMALL);
  assert.deepEqual([game.outcome, game.turn], [null, "white"]);
});
