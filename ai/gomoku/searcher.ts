import type { Settings } from "../../lib/gomoku/settings.ts";
import { CodeTables } from "./board/code_tables.ts";
import { SearchBoard } from "./board/search_board.ts";
import { ProofSearch } from "./proof/proof_search.ts";
import type { ProofTable } from "./proof/proof_table.ts";
import { AlphaBeta } from "./search/alpha_beta.ts";
import { Budget } from "./search/budget.ts";
import { MoveScores } from "./search/move_scores.ts";
import { MoveStack } from "./search/move_stack.ts";
import type { TranspositionTable } from "./search/transposition.ts";
import { TUNING, type Tuning } from "./search/tuning.ts";
import { type Weights, weightsFor } from "./weights/weights.ts";

/** One thread's search board and the searches that work on it. */
export interface Searcher {
  readonly board: SearchBoard;
  readonly budget: Budget;
  readonly stack: MoveStack;
  readonly table: TranspositionTable;
  readonly alphaBeta: AlphaBeta;
  readonly prover: ProofSearch;
}

/** The tuner plays with numbers other than the shipped ones. */
export interface Personality {
  readonly weights?: Weights;
  readonly tuning?: Tuning;
}

export function createSearcher(
  settings: Settings,
  table: TranspositionTable,
  proofs: ProofTable,
  { weights = weightsFor(settings), tuning = TUNING }: Personality = {},
): Searcher {
  const board = new SearchBoard(settings, new CodeTables(settings, weights));
  const budget = new Budget(board);
  const stack = new MoveStack(board, new MoveScores(board));
  const alphaBeta = new AlphaBeta(board, stack, table, budget, tuning);
  return { board, budget, stack, table, alphaBeta, prover: new ProofSearch(board, stack, proofs, budget) };
}
