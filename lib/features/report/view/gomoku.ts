import type { Mark } from "../../../gomoku/tree.ts";
import { capitalized, formatNumber, listed, numberWord, plural } from "../../../text.ts";
import { type Block, plot } from "../../../ui/document.ts";
import { describeShapes, shapeName } from "../../../ui/reasons.ts";
import type { SlipKind } from "../../review/model/slips.ts";
import {
  type FoundSlip,
  kindsOf,
  LEAST_FOR_TREND,
  LONGEST_TOLD,
  meanOf,
  type ReportedGame,
  slipCounts,
  talliesBy,
  type Tally,
  tallyOf,
  trendOf,
} from "../model.ts";

/** The report in words, figures and charts. */

const MOST_NAMES_SAID = 4;
const MOST_OPENINGS = 12;
/** A chart has at most so many points, each the average of some games in a row. */
const MOST_POINTS = 30;
const LEAST_CHARTED = 5;

export const MARK_FIGURES = {
  "missed-win": "Missed wins",
  "missed-defence": "Missed defences",
  "mistake": "Other mistakes",
} as const;

const COUNTED = Object.keys(MARK_FIGURES) as (keyof typeof MARK_FIGURES)[];

/** A line of the report. It leads to the games that a `search` adds up to, or to the positions of a `figure`. */
export interface ReportLine {
  readonly group: string;
  readonly cells: readonly string[];
  readonly share: number;
  readonly search?: string;
  readonly figure?: string;
}

export function describeKind({ slip, game: { win } }: FoundSlip): string {
  const [four, fours, three] = [
    shapeName("four", win),
    shapeName("four", win, 2),
    shapeName("open-three", win).replace("open ", ""),
  ];
  const moves = ((slip.plies ?? 0) + 1) >> 1;
  const length = moves >= LONGEST_TOLD ? `${numberWord(LONGEST_TOLD)} moves or more` : `${numberWord(moves)} moves`;
  const words: Record<SlipKind, string> = {
    "five": "a win in one move overlooked",
    "open-four": `an open ${four} not made`,
    "fours": `a win by ${fours} of ${length} missed`,
    "threats": `a win by threats of ${length} missed`,
    "four-left": `${describeShapes("four", win)} left unblocked`,
    "open-three-left": `an open ${three} left unanswered`,
    "broken-three-left": `a broken ${three} left unanswered`,
    "wrong-block": "a threat blocked at the wrong point",
    "fork-allowed": "a fork allowed",
    "fours-allowed": `a win by ${fours} allowed`,
    "threats-allowed": "a win by threats allowed",
    "early-four": `${describeShapes("four", win)} that did harm`,
    "early-three": `an open ${three} that did harm`,
    "quiet": "a quiet move that gave ground",
  };
  return capitalized(words[slip.kind]);
}

function describeTally({ games, won, lost, drawn }: Tally): string {
  const open = games - won - lost - drawn;
  return `${formatNumber(won)} won, ${formatNumber(drawn)} drawn, ${formatNumber(lost)} lost${
    open > 0 ? `, ${formatNumber(open)} open` : ""
  }`;
}

export function describeTrend(
  values: readonly number[],
  show = (value: number): string => formatNumber(value, 2),
): string {
  const trend = trendOf(values);
  if (!trend) return `Too few games to show a trend: that takes ${2 * LEAST_FOR_TREND}.`;
  const figures = `${show(trend.before)} in the earlier half, ${show(trend.after)} in the later`;
  return `${{ fewer: "Falling", more: "Rising", unclear: "No clear change" }[trend.change]}: ${figures}.`;
}

/** Some values over time, with their average as its baseline. Too few make no chart. */
export function chartOf(title: string, values: readonly number[], show?: (value: number) => string): Block[] {
  const trend = describeTrend(values, show);
  if (values.length < LEAST_CHARTED) return [trend];
  const count = Math.min(MOST_POINTS, values.length);
  const edge = (index: number): number => Math.round(index * values.length / count);
  const points = Array.from({ length: count }, (_, index) => meanOf(values.slice(edge(index), edge(index + 1))));
  const range = { low: 0, high: Math.max(...points) || 1, baseline: meanOf(values) };
  return [`${title}, the earliest first:`, plot(points, range, show ?? ((value) => formatNumber(value, 1))), trend];
}

export function markCharts(games: readonly ReportedGame[]): Block[] {
  return COUNTED.flatMap((mark) => ["", ...chartOf(`${MARK_FIGURES[mark]} in a game`, slipCounts(games, [mark]))])
    .slice(1);
}

/** Part of a name may find several people, and then the report says so. */
export function describePlayers(games: readonly ReportedGame[]): string {
  const names = [...new Set(games.map((game) => game[game.color] ?? "?"))];
  const rest = names.length - MOST_NAMES_SAID;
  return listed(rest > 0 ? [...names.slice(0, MOST_NAMES_SAID), plural(rest, "other")] : names);
}

export function reportSummary(games: readonly ReportedGame[]): Block[] {
  const counts = slipCounts(games, COUNTED);
  const reviewed = counts.length === games.length ? "All are reviewed." : `${formatNumber(counts.length)} reviewed.`;
  return [
    `${plural(games.length, "game")}: ${describeTally(tallyOf(games))}. ${reviewed}`,
    ...counts.length > 0 ? chartOf("Slips in a game", counts) : [],
  ];
}

export function reportLines(games: readonly ReportedGame[]): ReportLine[] {
  const reviewed = games.filter(({ slips }) => slips).length;
  const [marks, kinds] = [COUNTED.map((mark) => slipCounts(games, [mark])), kindsOf(games)];
  const totals = marks.map((counts) => counts.reduce((sum, count) => sum + count, 0));
  const results = (
    group: string,
    keyOf: (game: ReportedGame) => string,
    nameOf: (game: ReportedGame) => string,
  ): ReportLine[] =>
    talliesBy(games, keyOf).map((tally) => ({
      group,
      cells: [nameOf(tally.first), formatNumber(tally.games), describeTally(tally)],
      share: (tally.won + tally.drawn / 2) / (tally.won + tally.drawn + tally.lost || 1),
      search: keyOf(tally.first),
    }));
  return [
    ...COUNTED.flatMap((figure, index): ReportLine[] => {
      const { change } = trendOf(marks[index]) ?? {};
      const rate = `${formatNumber(meanOf(marks[index]), 2)} a game${
        change === "fewer" ? ", falling" : change === "more" ? ", rising" : ""
      }`;
      const share = totals[index] / Math.max(1, ...totals);
      return reviewed > 0
        ? [{ group: "Slips", cells: [MARK_FIGURES[figure], formatNumber(totals[index]), rate], share, figure }]
        : [];
    }),
    ...kinds.map(({ figure, count, first }) => ({
      group: "Kinds",
      cells: [describeKind(first), formatNumber(count), `${formatNumber(count / reviewed, 2)} a game`],
      share: count / kinds[0].count,
      figure,
    })),
    ...results("Colours", ({ color }) => `as:${color}`, ({ color }) => `As ${capitalized(color)}`),
    ...results("Rules", ({ rules }) => rules, ({ rules }) => capitalized(rules)),
    ...results(
      "Openings",
      ({ opening, color }) => `opening:${opening.toLowerCase()} as:${color}`,
      ({ opening, color }) => `${opening}, as ${capitalized(color)}`,
    ).slice(0, MOST_OPENINGS),
  ];
}

export function reportJson(games: readonly ReportedGame[]): object {
  const total = (mark: Mark): number => slipCounts(games, [mark]).reduce((sum, count) => sum + count, 0);
  const by = (keyOf: (game: ReportedGame) => string, fields: (game: ReportedGame) => object): object[] =>
    talliesBy(games, keyOf).map(({ first, ...tally }) => ({ ...fields(first), ...tally }));
  return {
    ...tallyOf(games),
    reviewed: slipCounts(games, []).length,
    missedWins: total("missed-win"),
    missedDefences: total("missed-defence"),
    mistakes: total("mistake"),
    losingMoves: total("losing-move"),
    trends: Object.fromEntries(
      ["missedWins", "missedDefences", "mistakes"].map((
        name,
        index,
      ) => [name, trendOf(slipCounts(games, [COUNTED[index]]))]),
    ),
    kinds: kindsOf(games).map(({ figure, count, first }) => ({
      kind: figure,
      name: describeKind(first),
      mark: first.slip.mark,
      count,
    })),
    colors: by(({ color }) => color, ({ color }) => ({ color })),
    rules: by(({ rules }) => rules, ({ rules }) => ({ rules })),
    openings: by(({ opening, color }) => opening + color, ({ opening, color }) => ({ name: opening, color })),
  };
}
