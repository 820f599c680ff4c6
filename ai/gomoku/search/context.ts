import type { Settings } from "../../../lib/gomoku/settings.ts";
import { SearchBoard } from "../board/search_board.ts";
import type { Evaluation } from "../evaluation/evaluation.ts";
import { MoveScores } from "../evaluation/move_scores.ts";
import { NetworkEvaluation } from "../evaluation/network/network_evaluation.ts";
import type { Network } from "../evaluation/network/network_file.ts";
import { PatternEvaluation } from "../evaluation/pattern_evaluation.ts";
import { PatternPolicy } from "../evaluation/pattern_policy.ts";
import { PatternTables } from "../evaluation/pattern_tables.ts";
import { weightsFor } from "../evaluation/pattern_weights.ts";
import type { ProofSearch } from "../proof/proof_search.ts";
import { createProver, type ProofMemory } from "../proof/prover.ts";
import { AlphaBeta } from "./alpha_beta.ts";
import { Budget } from "./budget.ts";
import { MoveStack } from "./move_stack.ts";
import type { TranspositionTable } from "./transposition.ts";
import { NETWORK_TUNING, PATTERN_TUNING, type Tuning } from "./tuning.ts";

/** One thread's search board and the searches that work on it. */
export interface SearchContext {
  readonly board: SearchBoard;
  readonly patterns: PatternTables;
  readonly budget: Budget;
  readonly table: TranspositionTable;
  /** The main search, with its evaluation and its moves. */
  readonly alphaBeta: AlphaBeta;
  readonly evaluation: Evaluation;
  readonly stack: MoveStack;
  readonly prover: ProofSearch;
  readonly proofs: ProofMemory;
}

/** A context that judges by patterns. */
export function createSearchContext(settings: Settings, table: TranspositionTable, proofs: ProofMemory): SearchContext {
  const board = new SearchBoard(settings);
  const patterns = new PatternTables(weightsFor(settings));
  const evaluation = new PatternEvaluation(board, patterns);
  const budget = new Budget(board);
  const stack = new MoveStack(board, new MoveScores(board, new PatternPolicy(board, patterns)));
  const alphaBeta = new AlphaBeta(board, evaluation, stack, table, budget, PATTERN_TUNING);
  const prover = createProver(board, evaluation, stack.scores.policy, budget, proofs);
  return { board, patterns, budget, table, alphaBeta, evaluation, stack, prover, proofs };
}

/** A context on the same board, whose searches judge by a network. */
export function withNetwork(
  context: SearchContext,
  network: Network,
  tuning: Tuning = NETWORK_TUNING,
  correctionsMemory?: ArrayBufferLike,
): SearchContext {
  const { board, table, budget } = context;
  const evaluation = new NetworkEvaluation(board, network);
  const stack = new MoveStack(board, new MoveScores(board, evaluation));
  return {
    ...context,
    evaluation,
    stack,
    prover: createProver(board, evaluation, evaluation, budget, context.proofs),
    alphaBeta: new AlphaBeta(board, evaluation, stack, table, budget, tuning, correctionsMemory),
  };
}
