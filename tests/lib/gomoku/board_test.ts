import assert from "node:assert/strict";
import { emptyBoard, ScratchBoard, stoneAt } from "../../../lib/gomoku/board.ts";

Deno.test("G-1 there is no square off any edge of the board", () => {
  const squareAt = ([row, column]) => stoneAt(emptyBoard(2, 3), { row, column });
  assert.deepEqual([[0, 0], [1, 2]].map(squareAt), ["empty", "empty"]);
  assert.deepEqual([[-1, 0], [0, -1], [2, 0], [0, 3]].map(squareAt), [undefined, undefined, undefined, undefined]);
});

Deno.test("G-6 writing on a scratch board changes one square, and never the original", () => {
  const original = emptyBoard(2, 2);
  const scratch = new ScratchBoard(original);
  scratch.set({ row: 0, column: 1 }, "black");
  assert.deepEqual(scratch.board, [["empty", "black"], ["empty", "empty"]]);
  assert.deepEqual(original, emptyBoard(2, 2));
});

Deno.test("G-6 a supposed stone is there for the question, and gone after it", () => {
  const scratch = new ScratchBoard(emptyBoard(2, 2));
  const point = { row: 1, column: 0 };
  assert.equal(scratch.suppose(point, "white", () => stoneAt(scratch.board, point)), "white");
  assert.deepEqual(scratch.board, emptyBoard(2, 2));
});
