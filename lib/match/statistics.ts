/**
 * The statistics of a match, from the first player's share of each color-swapped pair (0 to 1). The two games of a
 * pair are not independent, so the pair is the unit.
 */

const Z_95 = 1.959964;
/** The bound on the log-likelihood ratio for 5% errors of either kind. */
export const SPRT_BOUND = Math.log(0.95 / 0.05);

export interface Estimate {
  readonly score: number;
  /** The 95% interval of the score. */
  readonly low: number;
  readonly high: number;
}

export interface Sprt {
  readonly llr: number;
  /** `H1` accepts the upper Elo bound and `H0` the lower. */
  readonly verdict: "H0" | "H1" | "undecided";
}

export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

function scoreOf(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/** One imaginary pair, spread evenly over won and lost, keeps a short or one-sided match from looking certain. */
function moments(pairs: readonly number[]): { mean: number; variance: number } {
  const mean = pairs.length > 0 ? pairs.reduce((sum, pair) => sum + pair, 0) / pairs.length : 0.5;
  const squares = pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, (mean ** 2 + (1 - mean) ** 2) / 2);
  return { mean, variance: squares / (pairs.length + 1) };
}

export function estimate(pairs: readonly number[]): Estimate {
  const { mean, variance } = moments(pairs);
  const margin = Z_95 * Math.sqrt(variance / pairs.length);
  return { score: mean, low: Math.max(0, mean - margin), high: Math.min(1, mean + margin) };
}

/** The generalized sequential probability ratio test, in its normal approximation. */
export function sprt(pairs: readonly number[], lowerElo: number, upperElo: number): Sprt {
  const { mean, variance } = moments(pairs);
  const [lower, upper] = [scoreOf(lowerElo), scoreOf(upperElo)];
  const llr = pairs.length * (upper - lower) * (2 * mean - lower - upper) / (2 * variance);
  return { llr, verdict: llr >= SPRT_BOUND ? "H1" : llr <= -SPRT_BOUND ? "H0" : "undecided" };
}
