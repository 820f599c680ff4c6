/** Points in one unit of log odds. */
export const SCORE_UNIT = 200;
/** A win on the spot. Each ply to wait for it costs a point. */
export const WIN = 30_000;
/** Scores beyond this are wins that the search has seen through, not evaluations. */
export const DECISIVE = 29_000;
export const INFINITE = 30_001;

/** The score, at a ply of the search, of winning in so many more plies, or of losing if they are negative. */
export function scoreOfResult(plies: number, ply: number): number {
  return plies > 0 ? WIN - ply - plies : -WIN + ply - plies;
}

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / SCORE_UNIT));
}
