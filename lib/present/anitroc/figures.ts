/** What `advise`, `odds` and `simulate` say. */
import type { Advice, Figures, Strategy } from "../../anitroc/advisor.ts";
import type { Position } from "../../anitroc/position.ts";
import type { Rules } from "../../anitroc/rules.ts";
import type { ScoreSummary } from "../../play/anitroc/score_summary.ts";
import { formatNumber, formatPercent, plural } from "../../text.ts";
import { type Block, table } from "../document.ts";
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

export function oddsReport(
  rules: Rules,
  figures: readonly (readonly [Strategy, Figures])[],
  duel?: { readonly rounds: number; readonly firstPlayerChance: number },
): Block[] {
  const rows = figures.map(([strategy, { expectedScore, expectedRounds, strikeChance }]) => [
    strategy,
    formatNumber(expectedScore, 2),
    formatNumber(expectedRounds, 2),
    formatPercent(strikeChance, 4),
  ]);
  const solo = [
    `A solo game with ${plural(rules.rolls, "roll")} a round and ${plural(rules.strikes, "strike")}:`,
    table([["strategy", "expected score", "expected rounds", "strike chance"], ...rows], "lrrr"),
  ];
  if (!duel) return solo;
  const chance = formatPercent(duel.firstPlayerChance, 4);
  return [...solo, "", `In a duel of ${plural(duel.rounds, "round")} the first player's chance is ${chance}.`];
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
