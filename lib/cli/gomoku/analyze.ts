import type { Analysis, Variation } from "../../gomoku/advisor.ts";
import { formatPoint } from "../../gomoku/coordinates.ts";
import { survey } from "../../gomoku/survey.ts";
import { analysisReport, depthLines } from "../../present/gomoku/analysis.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { limitOptions, readLimits, withBot } from "../search_arguments.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";

const MOST_LINES = 100;

export function variationJson(
  { line, winIn }: Variation,
): { best: string | null; line: string[]; winIn: number | null } {
  return { best: line.length > 0 ? formatPoint(line[0]) : null, line: line.map(formatPoint), winIn };
}

export function effortJson({ nodes, ms }: Analysis): { nodes: number; ms: number } {
  return { nodes, ms: Number(ms.toFixed(2)) };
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
    const { game } = await readPosition(args, host);
    const onProgress = (analysis: Analysis): void => host.err(`${depthLines(analysis).join("\n")}\n`);
    const request = { goal: "analyze", limits, lines, onProgress } as const;
    const analysis = await withBot(context, limits, (advisor) => advisor(game, request));
    if (!args.has("json")) return print(host, analysisReport(game, analysis));
    const { winning, forbidden } = survey(game);
    const rounded = (chance?: number): number | null =>
      game.outcome || chance === undefined ? null : Number(chance.toFixed(4));
    const chanceJson = ({ chance, drawChance }: Variation): object => ({
      chance: rounded(chance),
      drawChance: rounded(drawChance),
    });
    printJson(host, {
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
  },
};
