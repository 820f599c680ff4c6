import { type Cell, NO_CELL } from "../board/grid.ts";
import { LONGEST_PROOF } from "../proof/proof_search.ts";
import { searchFours } from "../proof/stages.ts";
import { cellToBlock, immediateResult } from "../threats/tactics.ts";
import type { Question } from "./question.ts";

const SHARE = 0.1;
const NODES_PER_DEFENSE = 200;

/**
 * Where the opponent threatens a win by fours, the moves that are not proved to lose to one; otherwise none. The main
 * search follows only fours that are in line with each other, and on a large board only those in its regions.
 */
export function defensesToFours({ context, regions }: Question): Cell[] {
  const { board, budget, prover: { moves } } = context;
  regions.focusOnFours(regions.turn);
  if (immediateResult(board) !== 0 || cellToBlock(board) !== NO_CELL) return [];
  budget.beginPhase(SHARE);
  moves.isThorough = false;
  if (moves.listDefenses(LONGEST_PROOF, true) === 0) return [];
  return moves.listed().filter((cell) => {
    board.place(cell);
    const holds = searchFours(context, { plies: LONGEST_PROOF - 1, nodes: NODES_PER_DEFENSE }) !== "proved";
    board.undo();
    return holds;
  });
}
