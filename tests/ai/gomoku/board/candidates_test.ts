import assert from "node:assert/strict";
import { loadPicture } from "../../../support/engine.ts";

const PICTURE = `
  O . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . a . b c`;

function listed(board) {
  const { cells, count } = board.currentCandidates();
  return [...cells.subarray(0, count)];
}

Deno.test("E-2 a stone makes candidates of cells up to three away, each once", () => {
  const { board, at } = loadPicture("freestyle", "black", PICTURE);
  assert(!listed(board).includes(at.b));
  board.place(at.a);
  assert(listed(board).includes(at.b) && listed(board).includes(at.c));
  assert(!listed(board).includes(at.c + 1));
  assert.equal(new Set(listed(board)).size, listed(board).length);
});

Deno.test("E-2 taking a stone back drops its candidates, and playing it again brings them back", () => {
  const { board, at } = loadPicture("freestyle", "black", PICTURE);
  const before = listed(board);
  board.place(at.a);
  const withStone = listed(board);
  board.undo();
  assert.deepEqual(listed(board), before);
  board.place(at.a);
  assert.deepEqual(listed(board), withStone);
});

Deno.test("E-2 the candidates are the same whether or not they were asked for along the way", () => {
  const [asked, unasked] = [true, false].map((asks) => {
    const { board, at } = loadPicture("freestyle", "black", PICTURE);
    for (const cell of [at.a, at.c, at.b]) {
      board.place(cell);
      if (asks) listed(board);
    }
    board.undo();
    return listed(board);
  });
  assert.deepEqual(asked, unasked);
});
