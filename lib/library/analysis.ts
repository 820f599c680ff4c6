/**
 * Solves Gomoku positions and reviews games, by asking a bot's `advise`; and proves positions, with a prover.
 *
 * @module
 */
import { Failure } from "../failure.ts";
import type { Advisor, Attack, Limits } from "../gomoku/advisor.ts";
import type { Move, Point } from "../gomoku/board.ts";
import type { Game } from "../gomoku/game.ts";
import * as checking from "../gomoku/proof/check/verify.ts";
import { readProof, readProofs, writeProof } from "../gomoku/proof/file.ts";
import * as proving from "../gomoku/proof/prove.ts";
import type { ProofBot } from "../gomoku/proof/task.ts";
import { type GameTree, type Mark, treeOf } from "../gomoku/history/tree.ts";
import { reviewGame } from "../features/review/model/review.ts";
import { solveResult } from "../features/analysis/view.ts";
import { annotatedRecord, explainMove } from "../features/review/view/report.ts";

export interface SolveOptions {
  /** The shortest win by fours alone, or a win by any threats, which is the default. */
  readonly by?: Attack;
  /** One second, unless they say otherwise. */
  readonly limits?: Limits;
  /** Ends the search at once, with what is known so far. */
  readonly signal?: AbortSignal;
}

export interface Solution {
  /** `none` is a proof that there is no win of that kind, and `unknown` means that the limits came first. */
  readonly result: "win" | "none" | "unknown";
  /** For a win, both sides' moves. */
  readonly line: readonly Point[];
  /** For a win, its length in plies. */
  readonly winIn: number | null;
}

/** Looks for a proof that the side to move wins against every defence. */
export async function solve(game: Game, advisor: Advisor, options: SolveOptions = {}): Promise<Solution> {
  const { by, limits, signal } = options;
  const analysis = await advisor(game, { goal: "solve", by, limits, signal });
  return { result: solveResult(game, analysis), line: analysis.line, winIn: analysis.winIn };
}

export interface ReviewOptions {
  /** For each position: 250 ms, unless they say otherwise. A doubtful move gets longer. */
  readonly limits?: Limits;
  /** Calls the review off, which then rejects. */
  readonly signal?: AbortSignal;
  /** Is told the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface ReviewedMove {
  /** From 1. */
  readonly number: number;
  readonly move: Move;
  readonly marks: readonly Mark[];
  /** For a marked move, what was wrong with it, in a player's words. */
  readonly explanation: string | null;
  /** The best line found before the move. */
  readonly line: readonly Move[];
  /** The mover's chance with the best move, and after the move played. Only a proof makes it 0 or 1. */
  readonly chanceBefore: number;
  readonly chanceAfter: number;
  /** Plies to the mover's proven win before the move, and to the opponent's after it. */
  readonly winIn: number | null;
  readonly opponentWinIn: number | null;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** For each position from the start to the end, Black's chance. */
  readonly blackChances: readonly number[];
  /** The game with a comment on each move, and the better line beside each marked one. */
  readonly tree: GameTree;
}

/** Judges every move of a game, or of a tree's main line. */
export async function review(game: Game | GameTree, advisor: Advisor, options: ReviewOptions = {}): Promise<Review> {
  const reviewed = await reviewGame("root" in game ? game : treeOf(game), advisor, options);
  const moves = reviewed.moves.map((node): ReviewedMove => {
    const { number, move, marks, line, chanceBefore, chanceAfter, winIn, opponentWinIn } = node;
    const explanation = marks.length > 0 ? explainMove(node) : null;
    return { number, move, marks, explanation, line, chanceBefore, chanceAfter, winIn, opponentWinIn };
  });
  return { moves, blackChances: reviewed.blackChances, tree: annotatedRecord(reviewed) };
}

export interface ProveOptions {
  /** One second, unless they say otherwise. */
  readonly limits?: Limits;
  /** Ends the work, with what is known so far. */
  readonly signal?: AbortSignal;
  /** What `file()` gave for this position before, to go on from. */
  readonly file?: string;
}

export interface Proved {
  /** For the side to move. */
  readonly result: "win" | "loss" | "unknown";
  readonly best: Move | null;
  /** The most plies that the win takes, and negative for a loss. */
  readonly winIn: number | null;
  readonly positions: number;
  /** Positions that are still to be settled. */
  readonly open: number;
  /** The text of the proof's file, whole or as far as it got. */
  file(): string;
  /** For a win or a loss: the game, and then the proof as variations, the deepest left out past so many nodes. */
  tree(mostNodes?: number): GameTree | null;
}

export interface ProofCheck {
  readonly valid: boolean;
  readonly positions: number;
  /** What is wrong, in a sentence. */
  readonly fault: string | null;
}

function asRangeError(error: unknown): never {
  throw error instanceof Failure ? new RangeError(error.message) : error;
}

/** Looks for a proof of who wins, with any number of quiet moves. A game or a file that will not do is a `RangeError`. */
export async function prove(game: Game, prover: ProofBot, options: ProveOptions = {}): Promise<Proved> {
  const { limits = {}, signal, file } = options;
  for (const [name, value] of Object.entries(limits)) {
    if (value !== undefined && !(value >= (name === "ms" ? 0 : 1))) throw new RangeError(`${name} cannot be ${value}.`);
  }
  const ms = limits.ms ?? (limits.nodes || limits.depth ? Infinity : 1000);
  try {
    const earlier = file === undefined ? file : readProof(file);
    const { proof, variations, ...answer } = await proving.prove(game, prover, {
      limits: { ...limits, ms },
      signal,
      earlier,
    });
    return { ...answer, file: () => writeProof(proof()), tree: (mostNodes) => variations(mostNodes)?.tree ?? null };
  } catch (error) {
    asRangeError(error);
  }
}

/** Whether the text of a proof's file is whole and right. It uses the prover's threads, and none of its engine. */
export async function checkProof(file: string, prover: ProofBot): Promise<ProofCheck> {
  const threads = prover.provers();
  try {
    const finding = await checking.checkProofs(readProofs(file), threads.map(({ check }) => check));
    return { valid: finding.fault === null, ...finding };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { valid: false, positions: 0, fault: error.message };
  } finally {
    for (const thread of threads) thread.close();
  }
}
