import assert from "node:assert/strict";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { FIVE, FIVE_BIT, FOUR } from "../../../../ai/gomoku/threats/threats.ts";
import { BLACK, listedCells, loadPicture } from "../../../support/engine.ts";

const CLOSED = "O X X X a b O";

Deno.test("E-2 the list follows a four that is made, blocked and taken back", () => {
  const { board, at, lettersOf } = loadPicture("freestyle", "black", CLOSED);
  const list = board.threats[BLACK];
  const state = () => [lettersOf(listedCells(list)).join(""), list.mask];
  assert.deepEqual(state(), ["ab", 1 << FOUR]);
  board.place(at.a);
  assert.deepEqual(state(), ["b", FIVE_BIT]);
  board.place(at.b);
  assert.deepEqual(state(), ["", 0]);
  board.undo();
  board.undo();
  assert.deepEqual(state(), ["ab", 1 << FOUR]);
});

Deno.test("E-2 the list finds a threat of one kind, and a second one", () => {
  const { board, at } = loadPicture("freestyle", "black", CLOSED);
  const list = board.threats[BLACK];
  assert.deepEqual([list.find(FOUR, at.a), list.find(FOUR, at.b), list.find(FIVE)], [at.b, at.a, NO_CELL]);
  assert(list.has(at.a) && !list.has(at.b + 1));
});
