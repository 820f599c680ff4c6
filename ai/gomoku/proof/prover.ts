/** Puts the solver's parts together. */
import type { SearchBoard } from "../board/search_board.ts";
import type { Evaluation, Policy } from "../evaluation/evaluation.ts";
import { MoveScores } from "../evaluation/move_scores.ts";
import type { Budget } from "../search/budget.ts";
import { MoveStack } from "../search/move_stack.ts";
import { FoursSearch } from "../threats/fours_search.ts";
import { FoursTable } from "../threats/fours_table.ts";
import { InitialNumbers } from "./initial_numbers.ts";
import { MoveCache } from "./move_cache.ts";
import { ProofMoves } from "./proof_moves.ts";
import { ProofSearch } from "./proof_search.ts";
import { ProofTable } from "./proof_table.ts";

/** The solver's tables, which outlast a board. Threads share only the first. */
export interface ProofMemory {
  readonly table: ProofTable;
  readonly cache: MoveCache;
  readonly fours: FoursTable;
}

export function createProofMemory(memory: ArrayBufferLike): ProofMemory {
  const bytes = 2 ** Math.floor(Math.log2(memory.byteLength));
  return { table: new ProofTable(memory), cache: new MoveCache(bytes / 2), fours: new FoursTable(bytes / 16) };
}

export function createProver(
  board: SearchBoard,
  evaluation: Evaluation,
  policy: Policy,
  budget: Budget,
  { table, cache, fours }: ProofMemory,
): ProofSearch {
  const stack = new MoveStack(board, new MoveScores(board, policy));
  const moves = new ProofMoves(board, stack, new FoursSearch(board, budget, fours));
  return new ProofSearch(board, moves, table, cache, budget, new InitialNumbers(board, evaluation, stack));
}
