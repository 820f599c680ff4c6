import { type Board, EMPTY, type Point, type ScratchBoard, stoneAt } from "../board.ts";
import { type Run, step } from "../lines.ts";
import type { Ban, Verdict } from "../verdict.ts";

/** A family of forbidden moves. */
export interface Bans {
  /**
   * What makes a four or a three. `unbroken-runs` looks only at the stones that touch, so a ban depends on the point's
   * own four lines. `broken-shapes` counts `XX.X` too, forbids an overline, and asks whether a three could legally
   * become a straight four, so a ban may depend on stones far away.
   */
  readonly counts: "unbroken-runs" | "broken-shapes";
  /** The ban, if any, on a stone that is on the board and has not won. `runs` pass through it. */
  find(scratch: ScratchBoard, point: Point, runs: readonly Run[], win: number): Verdict | undefined;
  /** Why a move is forbidden, as a clause for the player. */
  reason(ban: Ban, win: number): string;
}

/** What wins, and what is forbidden, for one color. */
export interface SideRules {
  /** Whether a run longer than the win length wins too. */
  readonly overlineWins: boolean;
  /** Whether a run of just the win length fails when both its ends touch the opponent's stones. */
  readonly needsOpenEnd?: boolean;
  readonly bans?: Bans;
}

export const EXACT: SideRules = { overlineWins: false };
export const AT_LEAST: SideRules = { overlineWins: true };

/** The one test of a win, for a move and for a set-up position alike. */
export function isWinningRun({ overlineWins, needsOpenEnd }: SideRules, board: Board, run: Run, win: number): boolean {
  return run.length === win ? !(needsOpenEnd && isClosed(board, run)) : run.length > win && overlineWins;
}

/** The edge closes no end, and nor does a stone beyond a gap. */
function isClosed(board: Board, { first, axis, length }: Run): boolean {
  return [-1, length].every((count) => (stoneAt(board, step(first, axis, count)) ?? EMPTY) !== EMPTY);
}
