/** How a move that is tried in a review compares with the one that was played, and with the best. */
import { type Point, sameMove } from "../../../gomoku/board.ts";
import type { ReviewedMove } from "./review.ts";
import { SEEN } from "./finding.ts";

/** Chances this close are within the search's error. */
const CLOSE = 0.07;

/**
 * - `best`: better than the move played, and as good as any.
 * - `better`: better than the move played, but not the best.
 * - `level`: no better than the move played, and nothing is known to be.
 * - `poor`: no better than the move played, though some move is better than the try.
 * - `played`: the move played itself.
 * - `lost`: every move is proved to lose.
 */
export type Grade = "best" | "better" | "level" | "poor" | "played" | "lost";

/** The chance after a try, where the review has settled it. Any other try has to be searched. */
export function knownChanceOf(reviewed: ReviewedMove, point: Point): number | undefined {
  const { move, line, chanceBefore, chanceAfter } = reviewed;
  if (sameMove(point, move)) return chanceAfter;
  return chanceBefore === 0 || (chanceBefore === 1 && sameMove(point, line[0])) ? chanceBefore : undefined;
}

/** A proof beats an estimate however close, unless the estimate has seen the same result. */
function isClearlyAbove(chance: number, other: number): boolean {
  return chance - other > CLOSE || (chance === 1 && other < 1 - SEEN) || (other === 0 && chance > SEEN);
}

export function gradeOf(reviewed: ReviewedMove, point: Point, chance: number): Grade {
  const { move, line, marks, chanceBefore, chanceAfter } = reviewed;
  if (sameMove(point, move)) return "played";
  if (chanceBefore === 0) return "lost";
  const isAdvised = sameMove(point, line[0]);
  const isBetter = isClearlyAbove(chance, chanceAfter) || (isAdvised && marks.length > 0 && chance > chanceAfter);
  const hasBetter = !isAdvised && isClearlyAbove(chanceBefore, chance);
  if (isBetter) return hasBetter ? "better" : "best";
  return hasBetter || isClearlyAbove(chanceAfter, chance) ? "poor" : "level";
}
