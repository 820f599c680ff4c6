import type { Settings } from "../../../lib/gomoku/settings.ts";
import { PatternTables } from "../evaluation/pattern_tables.ts";
import { SearchBoard } from "../board/search_board.ts";
import { InitialNumbers } from "../proof/initial_numbers.ts";
import { ProofSearch } from "../proof/proof_search.ts";
import type { ProofTable } from "../proof/proof_table.ts";
import { AlphaBeta } from "./alpha_beta.ts";
import { Budget } from "./budget.ts";
import { PatternEvaluation } from "../evaluation/pattern_evaluation.ts";
import { MoveScores } from "../evaluation/move_scores.ts";
import { MoveStack } from "./move_stack.ts";
import type { TranspositionTable } from "./transposition.ts";
import { TUNING, type Tuning } from "./tuning.ts";
import { type Weights, weightsFor } from "../evaluation/pattern_weights.ts";

/** One thread's search board and the searches that work on it. */
export interface SearchContext {
  readonly board: SearchBoard;
  readonly evaluation: PatternEvaluation;
  readonly budget: Budget;
  readonly stack: MoveStack;
  readonly table: TranspositionTable;
  readonly alphaBeta: AlphaBeta;
  readonly prover: ProofSearch;
}

/** The tuner plays with numbers other than the shipped ones. */
export interface EngineParameters {
  readonly weights?: Weights;
  readonly tuning?: Tuning;
}

export function createSearchContext(
  settings: Settings,
  table: TranspositionTable,
  proofs: ProofTable,
  { weights = weightsFor(settings), tuning = TUNING }: EngineParameters = {},
): SearchContext {
  const board = new SearchBoard(settings);
  const tables = new PatternTables(weights);
  const evaluation = new PatternEvaluation(board, tables);
  const budget = new Budget(board);
  const stack = new MoveStack(board, new MoveScores(board, tables));
  const alphaBeta = new AlphaBeta(board, evaluation, stack, table, budget, tuning);
  const prover = new ProofSearch(board, stack, proofs, budget, new InitialNumbers(board, evaluation, stack.scores));
  return { board, evaluation, budget, stack, table, alphaBeta, prover };
}
