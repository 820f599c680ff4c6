/** How the bot spends a clock. Play, matches and the protocol all use this. */
import type { Advisor, Analysis, Request } from "./advisor.ts";
import { samePoint } from "./board.ts";
import type { Game } from "./game.ts";

/** One player's clock, in milliseconds. The increment is added after each move. */
export interface ClockTime {
  readonly left: number;
  readonly increment: number;
}

/** Kept back for the answer's way to the clock, and for a busy machine, which can stall a move for tenths of a second. */
const RESERVE_MS = 400;
/** The share of a clock that may be used even within the reserve. An increment then builds the reserve up again. */
const LEAST_USABLE_SHARE = 1 / 8;
/** Most games are decided within so many of a player's moves, so the early ones deserve more than an equal share. */
const MOVES_TO_COME = 16;
const INCREMENT_SHARE = 0.8;
/** No move takes more than this many times the usual, or this share of the clock. */
const MOST_TIMES_USUAL = 3;
const MOST_SHARE = 0.3;
/** The next depth takes about as long as all before it, so none is begun after this share of the time that is due. */
const LAST_START = 0.65;
/** How much longer a move is given for each recent change of mind, and for a chance that has fallen from 1 to 0. */
const PER_CHANGE = 0.9;
const PER_FALL = 8;
const CHANGE_DECAY = 0.6;
const WHEN_SURE = 0.75;
const FIRST_STEADY_DEPTH = 5;

/** What an ordinary move should take, and what none may exceed. */
export function timeForMove({ left, increment }: ClockTime): { usual: number; most: number } {
  const usable = Math.max(0, left - RESERVE_MS, LEAST_USABLE_SHARE * left);
  const wanted = usable / MOVES_TO_COME + INCREMENT_SHARE * increment;
  const most = Math.min(MOST_TIMES_USUAL * wanted, MOST_SHARE * usable + increment, 0.8 * usable);
  return { usual: Math.min(wanted, most), most };
}

/**
 * Asks for a move on a clock. It thinks longer while the best move keeps changing or the chance is falling, and stops
 * early when the choice is plain. Any limits of the request hold too.
 */
export function moveOnClock(advisor: Advisor, game: Game, request: Request, clock: ClockTime): Promise<Analysis> {
  const { usual, most } = timeForMove(clock);
  const startedAt = performance.now();
  const enough = new AbortController();
  const earlier: Analysis[] = [];
  let changes = 0;
  function onProgress(analysis: Analysis): void {
    request.onProgress?.(analysis);
    const [previous, beforePrevious = previous] = earlier;
    earlier.unshift(analysis);
    if (!previous?.best || !analysis.best || analysis.depth < FIRST_STEADY_DEPTH) return;
    changes = CHANGE_DECAY * changes + Number(!samePoint(previous.best, analysis.best));
    const fall = Math.max(0, Math.max(previous.chance, beforePrevious.chance) - analysis.chance);
    const due = usual * (WHEN_SURE + PER_CHANGE * changes + PER_FALL * fall);
    if (performance.now() - startedAt >= LAST_START * due) enough.abort();
  }
  return advisor(game, {
    goal: "move",
    ...request,
    limits: { ...request.limits, ms: Math.min(most, request.limits?.ms ?? Infinity) },
    signal: request.signal ? AbortSignal.any([request.signal, enough.signal]) : enough.signal,
    onProgress,
  });
}
