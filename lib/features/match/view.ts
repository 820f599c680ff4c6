import { OPENING_RULES, type OpeningRule } from "../../gomoku/opening/opening_rules.ts";
import type { Settings } from "../../gomoku/settings.ts";
import { describeSettings } from "../../gomoku/wording.ts";
import { formatNumber, formatPercent, formatSigned, plural } from "../../text.ts";
import { type Block, table } from "../../ui/document.ts";

/** What holds for all the games of a match or a round robin. */
export interface MatchConditions extends Settings {
  readonly seed: number;
  /** Each player's time control, if it has one. */
  readonly clocks: readonly (string | null)[];
  /** The scores are shares of the points. */
  readonly opening: {
    readonly rule: OpeningRule;
    readonly blackScore: number;
    readonly openerScore: number;
    readonly differentOpenings: number;
  } | null;
}

/** How the games of two players went for the first. */
export interface PairingSummary {
  readonly first: string;
  readonly second: string;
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
  readonly timeLosses: readonly number[];
  readonly longestMs: readonly number[];
}

export interface RoundRobinSummary extends MatchConditions {
  readonly games: number;
  /** The best first. `player`, and the order of `against`, follow the list of players. */
  readonly standings: readonly {
    readonly name: string;
    readonly player: number;
    readonly points: number;
    readonly games: number;
    readonly forfeits: number;
    readonly timeLosses: number;
    readonly against: readonly (number | null)[];
  }[];
}

function describeConditions(conditions: MatchConditions): string {
  const { opening, clocks, seed } = conditions;
  const sharedClock = clocks.every((clock) => clock === clocks[0]) && clocks[0];
  return [
    describeSettings(conditions),
    opening && `${OPENING_RULES[opening.rule].title} opening`,
    sharedClock && `clock ${sharedClock}`,
    `seed ${seed}`,
  ].filter(Boolean).join(", ");
}

function openingRows({ opening }: MatchConditions): string[][] {
  if (!opening) return [];
  return [
    ["Black", `${formatPercent(opening.blackScore, 1)} of the points`],
    ["Opener", `${formatPercent(opening.openerScore, 1)} of the points`],
    ["Openings", `${formatNumber(opening.differentOpenings)} different`],
  ];
}

function formatElo(share: number, elo: number): string {
  return share <= 0 ? "-inf" : share >= 1 ? "+inf" : formatSigned(elo);
}

/** `llrBound` is the log-likelihood ratio at which the SPRT decides. */
export function matchReport(summary: MatchConditions & PairingSummary, llrBound: number): Block[] {
  const { first, second, games, wins, losses, draws, score, low, high, elo, eloLow, eloHigh } = summary;
  const { bounds, llr, verdict } = summary.sprt;
  const meaning = { H0: `H0, no more than ${bounds[0]} Elo`, H1: `H1, at least ${bounds[1]} Elo`, undecided: verdict };
  const test = `LLR ${formatNumber(llr, 2)}, bounds +/-${llrBound.toFixed(2)}, Elo ${bounds.join(" or ")}`;
  return [
    `${first} against ${second}: ${describeConditions(summary)}`,
    table([
      ["Games", `${games}: ${wins} won, ${losses} lost, ${draws} drawn`],
      ["Score", `${formatPercent(score, 1)} (95% interval ${formatPercent(low, 1)} to ${formatPercent(high, 1)})`],
      ["Elo", `${formatElo(score, elo)} (${formatElo(low, eloLow)} to ${formatElo(high, eloHigh)})`],
      ["SPRT", `${meaning[verdict]} (${test})`],
      ["Forfeits", summary.forfeits.join(" and ")],
      ...summary.clocks.some(Boolean) ? [["On time", `${summary.timeLosses.join(" and ")} lost`]] : [],
      ["Slowest", summary.longestMs.map((ms) => `${formatNumber(ms)} ms`).join(" and ")],
      ...openingRows(summary),
    ], "ll"),
  ];
}

/** A cross table: each row has the points that its player took from the player of each numbered row. */
export function roundRobinReport(summary: RoundRobinSummary): Block[] {
  const { standings, games } = summary;
  const places = standings.map((_, index) => String(index + 1));
  const hasClock = summary.clocks.some(Boolean);
  const heading = ["", "Player", ...places, "Points", "Score", "Forfeits", ...hasClock ? ["Lost on time"] : []];
  const rows = standings.map(({ name, against, points, games, forfeits, timeLosses }, index) => [
    places[index],
    name,
    ...standings.map(({ player }) => against[player]?.toFixed(1) ?? "-"),
    points.toFixed(1),
    formatPercent(points / games, 1),
    String(forfeits),
    ...hasClock ? [String(timeLosses)] : [],
  ]);
  return [
    `Round robin of ${plural(games, "game")}: ${describeConditions(summary)}`,
    table([heading, ...rows], "rl".padEnd(heading.length, "r")),
    ...summary.opening ? ["", table(openingRows(summary), "ll")] : [],
  ];
}
