/** How threads that search one position differ from a thread alone, and how they agree on a move. */
import type { SearchBoard } from "../board/search_board.ts";
import { isDecided, type RootMove } from "./root_move.ts";
import { DECISIVE } from "./scores.ts";
import { EXACT, type TranspositionTable } from "./transposition.ts";

/** A thread's part in a search. All three are depths, in sixteenths of a ply. */
export interface Role {
  /** Added to each iteration. At the main thread's own depth a helper would mostly search the same moves with it. */
  readonly lead: number;
  /** Taken off the reduction of each later move, so that a helper finds what the main thread passes over. */
  readonly widening: number;
  /** A score in the table may be this much too shallow: threads at different depths just miss each other's. */
  readonly slack: number;
}

export const ALONE: Role = { lead: 0, widening: 0, slack: 0 };
export const MAIN: Role = { lead: 0, widening: 0, slack: 10 };
export const HELPER: Role = { lead: 12, widening: 10, slack: 10 };

interface Shared {
  readonly board: SearchBoard;
  readonly table: TranspositionTable;
}

/** Sets the root's entry apart from one for the same position inside a search, whose move need not be the best. */
const ROOT_HASH = 0x3c6ef372;

/** Tells the other threads of the best move at this depth, unless one of them has been deeper. */
export function shareBest({ board, table }: Shared, { cell, score }: RootMove, depth: number): void {
  const lowHash = board.lowHash ^ ROOT_HASH;
  if (table.probe(lowHash, board.highHash, 0) && table.depth > depth) return;
  table.store(lowHash, board.highHash, 0, cell, score, depth, EXACT);
}

/** Puts first the move that the deepest thread found best. A win or a loss that this one has seen counts for more. */
export function takeDeepest({ board, table }: Shared, moves: RootMove[]): void {
  if (moves[0].score >= DECISIVE || !table.probe(board.lowHash ^ ROOT_HASH, board.highHash, 0)) return;
  const index = moves.findIndex(({ cell }) => cell === table.move);
  if (index <= 0 || (moves[index].score < 0 && isDecided(moves[index]))) return;
  moves[index].score = table.score;
  moves.unshift(...moves.splice(index, 1));
}
