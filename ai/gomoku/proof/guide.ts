/** The main search as a guide for the solver: it prunes, so it sees some wins long before they can be proved. */
import { isBanned } from "../board/bans.ts";
import { CELL_BITS, CELL_MASK, NO_CELL } from "../board/grid.ts";
import type { SearchContext } from "../search/context.ts";
import { deepen } from "../search/deepening.ts";
import { isDecided } from "../search/root_move.ts";
import { DECISIVE, INFINITE } from "../search/scores.ts";
import { AT_LEAST } from "../search/transposition.ts";
import { cellToBlock } from "../threats/tactics.ts";
import { LONGEST_PROOF } from "./proof_search.ts";

/** Whether it sees a win for the side to move. If so, its table has the moves. */
export function seesWin(context: SearchContext, nodes: number): boolean {
  const { board, budget, stack } = context;
  if (cellToBlock(board) !== NO_CELL) return false;
  if (!stack.pushAnswers()) stack.pushCandidates();
  const listed = [...stack.moves.subarray(0, stack.top).sort().reverse()];
  stack.top = 0;
  const moves = listed.filter((move) => !isBanned(board, move & CELL_MASK, board.turn)).map((move) => ({
    cell: move & CELL_MASK,
    bias: 0,
    // The first move of a hard win is often an unlikely one.
    gap: ((listed[0] >> CELL_BITS) - (move >> CELL_BITS)) >> 1,
    score: -INFINITE,
  }));
  if (moves.length === 0) return false;
  budget.withinPhase(nodes, () => {
    for (const _depth of deepen(context, moves, { lines: 1, maxDepth: LONGEST_PROOF })) if (isDecided(moves[0])) break;
  });
  const [{ cell, score }] = moves;
  if (score >= DECISIVE) context.table.store(board.lowHash, board.highHash, board.ply, cell, score, 1, AT_LEAST);
  return score >= DECISIVE;
}
