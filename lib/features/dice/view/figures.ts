/** What `advise`, `odds` and `simulate` say. */
import type { Advice, Figures, Strategy } from "../../../anitroc/advisor.ts";
import type { Position } from "../../../anitroc/position.ts";
import { MOST, type Rules } from "../../../anitroc/rules.ts";
import type { ScoreSummary } from "../model/score_summary.ts";
import { formatNumber, formatPercent, plural } from "../../../text.ts";
import { type Block, table } from "../../../ui/document.ts";
import { describeKeep, describeRoll, optionsTable, reasonFor } from "./phrases.ts";

export function adviceReport(position: Position, { keep, options }: Advice): Block[] {
  const isDuel = position.duel !== undefined;
  return [
    describeRoll(position),
    `Best: ${describeKeep(keep)}: ${reasonFor(options[0])}.`,
    "",
    optionsTable(options, isDuel),
    "",
    isDuel
      ? "The chance is of winning the duel; a tie counts half."
      : "The value is the points still to come in the whole game.",
    "The rest is how the round ends, in percent, with best play.",
  ];
}

export type StrategyFigures = readonly (readonly [Strategy, Figures])[];

/** The games of one length. There is no chance where no duel is that long. */
export interface FixedLengthFigures {
  readonly rounds: number;
  readonly solo: StrategyFigures;
  readonly firstPlayerChance: number | null;
}

function figuresTable(figures: StrategyFigures): Block {
  const rows = figures.map(([strategy, { expectedScore, expectedRounds, strikeChance }]) => [
    strategy,
    formatNumber(expectedScore, 2),
    formatNumber(expectedRounds, 2),
    formatPercent(strikeChance, 4),
  ]);
  return table([["strategy", "expected score", "expected rounds", "strike chance"], ...rows], "lrrr");
}

export function oddsReport(rules: Rules, figures: StrategyFigures, fixed?: FixedLengthFigures): Block[] {
  const endless = [
    `An endless solo game with ${plural(rules.rolls, "roll")} a round and ${plural(rules.strikes, "strike")}:`,
    figuresTable(figures),
  ];
  if (!fixed) return endless;
  const length = plural(fixed.rounds, "round");
  const duel = fixed.firstPlayerChance === null
    ? `No duel is that long: the most is ${MOST.rounds} rounds.`
    : `In a duel of ${length} the first player's chance is ${formatPercent(fixed.firstPlayerChance, 4)}.`;
  return [...endless, "", `A solo game of ${length}:`, figuresTable(fixed.solo), "", duel];
}

export function simulationReport(
  summary: ScoreSummary,
  { strategy, rounds, ms, seed }: { strategy: Strategy; rounds: number; ms: number; seed: number },
): Block[] {
  const { count, bins, binWidth, exactMean } = summary;
  const [mean, error, exact] = [summary.mean, summary.standardError, exactMean].map((value) => formatNumber(value, 1));
  const bars = bins.map((games, bin) => ({
    label: `${formatNumber(bin * binWidth)}+`,
    share: formatPercent(games / count, 1),
    count: games,
    note: bin === summary.binOf(exactMean) ? `exact mean ${formatNumber(exactMean)}` : "",
  }));
  return [
    `${plural(count, `${strategy} game`)}, ${plural(rounds, "round")}, in ${formatNumber(ms)} ms. Seed ${seed}.`,
    `Mean score ${mean}, standard error ${error}. The exact mean is ${exact}.`,
    "",
    { kind: "histogram", bars },
  ];
}
