import type { Settings } from "../../gomoku/settings.ts";
import { describeSettings } from "../../gomoku/wording.ts";
import { formatNumber, formatPercent, formatSigned } from "../../text.ts";
import { type Block, table } from "../document.ts";

/** How a match went for its first player. */
export interface MatchSummary extends Settings {
  readonly first: string;
  readonly second: string;
  readonly seed: number;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** The share of the points, and its 95% interval; then the same as Elo differences. */
  readonly score: number;
  readonly low: number;
  readonly high: number;
  readonly elo: number;
  readonly eloLow: number;
  readonly eloHigh: number;
  readonly sprt: {
    readonly bounds: readonly number[];
    readonly llr: number;
    readonly verdict: "H0" | "H1" | "undecided";
  };
  /** For each player. */
  readonly forfeits: readonly number[];
  readonly longestMs: readonly number[];
}

function formatElo(share: number, elo: number): string {
  return share <= 0 ? "-inf" : share >= 1 ? "+inf" : formatSigned(elo);
}

/** `llrBound` is the log-likelihood ratio at which the SPRT decides. */
export function matchReport(summary: MatchSummary, llrBound: number): Block[] {
  const { first, second, seed, games, wins, losses, draws, score, low, high, elo, eloLow, eloHigh } = summary;
  const { bounds, llr, verdict } = summary.sprt;
  const meaning = { H0: `H0, no more than ${bounds[0]} Elo`, H1: `H1, at least ${bounds[1]} Elo`, undecided: verdict };
  const test = `LLR ${formatNumber(llr, 2)}, bounds +/-${llrBound.toFixed(2)}, Elo ${bounds.join(" or ")}`;
  return [
    `${first} against ${second}: ${describeSettings(summary)}, seed ${seed}`,
    table([
      ["Games", `${games}: ${wins} won, ${losses} lost, ${draws} drawn`],
      ["Score", `${formatPercent(score, 1)} (95% interval ${formatPercent(low, 1)} to ${formatPercent(high, 1)})`],
      ["Elo", `${formatElo(score, elo)} (${formatElo(low, eloLow)} to ${formatElo(high, eloHigh)})`],
      ["SPRT", `${meaning[verdict]} (${test})`],
      ["Forfeits", summary.forfeits.join(" and ")],
      ["Slowest", summary.longestMs.map((ms) => `${formatNumber(ms)} ms`).join(" and ")],
    ], "ll"),
  ];
}
