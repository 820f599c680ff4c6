import assert from "node:assert/strict";
import { CELL_MASK } from "../../../../ai/gomoku/board/grid.ts";
import { createGame } from "../../../../lib/gomoku/game.ts";
import { load, loadPicture, stackedCells } from "../../../support/engine.ts";

Deno.test("E-4 the answers to an open three are its blocks and the defender's own fours", () => {
  const picture = `
    X O O O c d
    . . . . . .
    . a X X X b`;
  const { stack, lettersOf } = loadPicture("freestyle", "white", picture);
  assert(stack.pushAnswers());
  assert.deepEqual(lettersOf(stackedCells(stack)), ["a", "b", "c", "d"]);
});

Deno.test("E-4 without a threat there is nothing to answer", () => {
  const { stack } = loadPicture("freestyle", "white", "O X X X");
  assert(!stack.pushAnswers());
  assert.equal(stack.top, 0);
});

Deno.test("E-8 a candidate that has been played on is not offered again", () => {
  const { board, stack, at } = loadPicture("freestyle", "black", "O X X a b");
  board.place(at.a);
  stack.pushCandidates();
  assert.deepEqual([at.a, at.b].map((cell) => stackedCells(stack).includes(cell)), [false, true]);
});

Deno.test("E-11 moves come off best first, without those below a score", () => {
  const { stack } = load(createGame());
  [-5, 30, -6, 0, 7].forEach((score, index) => stack.push(index + 1, score));
  const end = stack.dropBelow(0, stack.top, -5);
  assert.deepEqual(Array.from({ length: end }, (_, index) => stack.takeBest(index, end) & CELL_MASK), [2, 5, 4, 1]);
});
