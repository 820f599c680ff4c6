import type { Settings } from "../../../lib/gomoku/settings.ts";
import { SearchBoard } from "../board/search_board.ts";
import type { Evaluation, Policy } from "../evaluation/evaluation.ts";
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
  readonly budget: Budget;
  readonly table: TranspositionTable;
  /** The main search, with its evaluation and its moves. */
  readonly alphaBeta: AlphaBeta;
  readonly evaluation: Evaluation;
  readonly stack: MoveStack;
  readonly prover: ProofSearch;
  readonly proofs: ProofMemory;
}

export interface ContextOptions {
  /** Without one, positions are judged by their patterns. */
  readonly network?: Network;
  /** The network's margins, if not the shipped ones. */
  readonly tuning?: Tuning;
  readonly correctionsMemory?: ArrayBufferLike;
}

/** An evaluation and a policy, with the margins that suit them. */
function judgesOf(
  board: SearchBoard,
  { network, tuning = NETWORK_TUNING }: ContextOptions,
): [Evaluation, Policy, Tuning] {
  if (network) {
    const evaluation = new NetworkEvaluation(board, network);
    return [evaluation, evaluation, tuning];
  }
  const patterns = new PatternTables(weightsFor(board.layer.settings));
  return [new PatternEvaluation(board, patterns), new PatternPolicy(board, patterns), PATTERN_TUNING];
}

export function createSearchContext(
  settings: Settings,
  table: TranspositionTable,
  proofs: ProofMemory,
  options: ContextOptions = {},
): SearchContext {
  const board = new SearchBoard(settings);
  const [evaluation, policy, tuning] = judgesOf(board, options);
  const budget = new Budget(board);
  const stack = new MoveStack(board, new MoveScores(board, policy));
  const alphaBeta = new AlphaBeta(board, evaluation, stack, table, budget, tuning, options.correctionsMemory);
  const prover = createProver(board, evaluation, policy, budget, proofs);
  return { board, budget, table, alphaBeta, evaluation, stack, prover, proofs };
}
