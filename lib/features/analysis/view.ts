/** What `analyze` and `solve` say of a position. */
import type { Analysis, Attack, Variation } from "../../gomoku/advisor.ts";
import { formatPoint, formatPoints } from "../../gomoku/coordinates.ts";
import type { Game } from "../../gomoku/game.ts";
import { survey } from "../../gomoku/survey.ts";
import { banName, describeOutcome, describeSettings } from "../../gomoku/wording.ts";
import { capitalized, formatChance, formatNumber, plural } from "../../text.ts";
import { type Block, table } from "../../ui/document.ts";
import { describeForced, describeTurn } from "../../ui/phrases.ts";

/** So many moves keep a line within 80 columns. */
const MOVES_PER_DEPTH = 9;

function describeEffort({ nodes, ms }: Analysis): string {
  return `${plural(nodes, "node")} in ${formatNumber(ms)} ms`;
}

function describePosition(game: Game): Block[] {
  const status = game.outcome ? describeOutcome(game.outcome) : describeTurn(game.turn);
  return [{ kind: "board", game }, `${describeSettings(game.settings)}. ${status}`];
}

function describeValue({ winIn, chance }: Variation): string {
  return winIn === null ? formatChance(chance, 0) : describeForced(winIn);
}

/** A depth that has just finished: a line for each of the best moves. They are written one by one, in fixed columns. */
export function depthLines({ depth, nodes, ms, lines }: Analysis): string[] {
  const effort = `Depth ${String(depth).padStart(2)} ${formatNumber(ms).padStart(6)} ms ${
    formatNumber(nodes).padStart(10)
  } nodes`;
  return lines.map((variation, rank) =>
    [
      rank === 0 ? effort : `${rank + 1}.`.padStart(effort.length),
      describeValue(variation).padStart(4),
      formatPoints(variation.line.slice(0, MOVES_PER_DEPTH)),
    ].join("  ")
  );
}

export function analysisReport(game: Game, analysis: Analysis): Block[] {
  const { winning, forbidden } = survey(game);
  const bans = forbidden.map(({ point, ban }) => `${formatPoint(point)} (${banName(ban, game.settings)})`);
  const rows = analysis.lines.map((variation, rank) => [
    rank === 0 ? "Best:" : `${rank + 1}.`,
    formatPoint(variation.line[0]),
    describeValue(variation),
    formatPoints(variation.line),
  ]);
  return [
    ...describePosition(game),
    ...winning.length > 0 ? [`Winning: ${formatPoints(winning)}`] : [],
    ...bans.length > 0 ? [`Forbidden: ${bans.join(", ")}`] : [],
    ...analysis.drawsByPass ? [`${capitalized(game.turn)} draws by passing. Any stone does worse:`] : [],
    ...game.outcome ? [] : [table(rows, "rlll"), `Depth ${analysis.depth}, ${describeEffort(analysis)}.`],
  ];
}

export function solveResult({ outcome }: Game, { winIn, noWinByThreats }: Analysis): "win" | "none" | "unknown" {
  return winIn !== null ? "win" : noWinByThreats || outcome ? "none" : "unknown";
}

export function solveReport(game: Game, analysis: Analysis, by: Attack = "threats"): Block[] {
  const mover = capitalized(game.turn);
  const verdict = {
    win: `${mover} has a ${describeForced(analysis.winIn ?? 0)}: ${formatPoints(analysis.line)}`,
    none: `${mover} has no win by ${by}.`,
    unknown: "Unknown: the limits ran out. Allow more with --time or --nodes.",
  }[solveResult(game, analysis)];
  return [...describePosition(game), ...game.outcome ? [] : [verdict, `${describeEffort(analysis)}.`]];
}
