import assert from "node:assert/strict";
import { proofCells, proofLine } from "../../../../ai/gomoku/proof/proof_line.ts";
import { assertReplaysToWin, BLACK, loadPicture } from "../../../support/engine.ts";

/** Black wins at a, with two threes. */
const TWO_THREES = `
  . . X
  . . X
  X X a`;

Deno.test("E-4 the line of a proof runs to the five, even when the budget has just run out", () => {
  const { game, context, board, budget, prover } = loadPicture("freestyle", "black", TWO_THREES);
  assert.equal(prover.prove(BLACK, { plies: 5 }), "proved");
  budget.beginPhase(0);
  prover.begin();
  const line = proofLine(context, BLACK, 5).map((cell) => board.grid.pointOf(cell));
  assertReplaysToWin(game, { line, winIn: 5 });
  assert.equal(board.ply, 0);
});

Deno.test("E-4 there is no line for a win that is not there", () => {
  const { context } = loadPicture("freestyle", "black", TWO_THREES);
  assert.deepEqual([proofLine(context, BLACK, 3), proofCells(context, BLACK, 3)], [undefined, undefined]);
});

Deno.test("E-6 the cells of a proof include every defense, and not only the main line's", () => {
  const picture = `
    X O O O a b . . . . . X
    . . . . . . . . . . . X
    . . . . . . . . . X X X`;
  const { context, prover, at } = loadPicture("freestyle", "white", picture);
  assert.equal(prover.prove(BLACK), "proved");
  const { plies } = prover.table;
  const cells = proofCells(context, BLACK, plies);
  assert(cells.has(at.a) && cells.has(at.b));
});
