import type { Analysis, Variation } from "../gomoku/advisor.ts";
import type { Game } from "../gomoku/game.ts";
import { survey } from "../gomoku/survey.ts";
import { movesToWin } from "../play/review.ts";
import { formatPoint, formatPoints } from "../gomoku/coordinates.ts";
import { diagram } from "../records/diagram.ts";
import { banName, describeOutcome, describeSettings } from "../gomoku/wording.ts";
import { capitalized, formatNumber, formatPercent, plural, table } from "../text.ts";
import { type Command, JSON_OPTION, print, printJson } from "./command.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";
import { limitOptions, readLimits, withBot } from "./search_arguments.ts";

const MOST_LINES = 100;

export function variationJson(
  { line, winIn }: Variation,
): { best: string | null; line: string[]; winIn: number | null } {
  return { best: line.length > 0 ? formatPoint(line[0]) : null, line: line.map(formatPoint), winIn };
}

export function effortJson({ nodes, ms }: Analysis): { nodes: number; ms: number } {
  return { nodes, ms: Number(ms.toFixed(2)) };
}

export function describeEffort({ nodes, ms }: Analysis): string {
  return `${plural(nodes, "node")} in ${formatNumber(ms)} ms`;
}

export function describePosition(game: Game): string[] {
  const status = game.outcome ? describeOutcome(game.outcome) : `${capitalized(game.turn)} to move.`;
  return [...diagram(game), `${describeSettings(game.settings)}. ${status}`];
}

function describeValue({ winIn, chance }: Variation): string {
  return winIn === null ? formatPercent(chance) : `forced ${winIn > 0 ? "win" : "loss"} in ${movesToWin(winIn)}`;
}

export const analyzeCommand: Command = {
  name: "gomoku analyze",
  summary: "find the best move, the winning points and the forbidden points",
  operands: "[BOARD] [FILE]",
  details: POSITION_DETAILS,
  options: {
    ...POSITION_OPTIONS,
    ...limitOptions("1s"),
    lines: ["K", "give the best K moves (default 1)"],
    ...JSON_OPTION,
  },
  async run(args, context) {
    const { host } = context;
    const limits = readLimits(args, 1000);
    const lines = args.integer("lines", 1, MOST_LINES) ?? 1;
    const { game } = readPosition(args, host);
    const analysis = await withBot(context, limits, (advisor) => advisor(game, { goal: "analyze", limits, lines }));
    const { winning, forbidden } = survey(game);
    const chanceJson = ({ chance }: Variation): object => ({ chance: game.outcome ? null : Number(chance.toFixed(4)) });
    if (args.has("json")) {
      return printJson(host, {
        ...game.settings,
        turn: game.turn,
        outcome: game.outcome,
        winning: winning.map(formatPoint),
        forbidden: Object.fromEntries(forbidden.map(({ point, ban }) => [formatPoint(point), ban])),
        ...variationJson(analysis),
        depth: analysis.depth,
        ...effortJson(analysis),
        ...chanceJson(analysis),
        lines: analysis.lines.map((variation) => ({ ...variationJson(variation), ...chanceJson(variation) })),
      });
    }
    const bans = forbidden.map(({ point, ban }) => `${formatPoint(point)} (${banName(ban, game.settings)})`);
    const rows = analysis.lines.map((variation, rank) => [
      `${rank === 0 ? "Best:" : `${rank + 1}.`}`,
      formatPoint(variation.line[0]),
      describeValue(variation),
      formatPoints(variation.line),
    ]);
    print(host, [
      ...describePosition(game),
      ...winning.length > 0 ? [`Winning: ${formatPoints(winning)}`] : [],
      ...bans.length > 0 ? [`Forbidden: ${bans.join(", ")}`] : [],
      ...game.outcome ? [] : [...table(rows, "rlll"), `Depth ${analysis.depth}, ${describeEffort(analysis)}.`],
    ]);
  },
};
