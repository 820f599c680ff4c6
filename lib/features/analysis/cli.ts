import type { Analysis, Variation } from "../../gomoku/advisor.ts";
import { formatPoint } from "../../gomoku/coordinates.ts";
import { play } from "../../gomoku/game.ts";
import { survey } from "../../gomoku/survey.ts";
import { describeRefusal } from "../../gomoku/wording.ts";
import { badUsage, choice, integer } from "../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../ui/cli/command.ts";
import { limitOptions, readLimits, withBot } from "../../ui/cli/limits.ts";
import { pointsOption, POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "../../ui/cli/position.ts";
import { analysisReport, depthLines, solveReport, solveResult } from "./view.ts";

const MOST_LINES = 100;

function variationJson(
  { line, winIn, drawsByPass }: Variation & Pick<Analysis, "drawsByPass">,
): { best: string | null; line: string[]; winIn: number | null } {
  if (drawsByPass) return { best: "pass", line: ["pass"], winIn };
  return { best: line.length > 0 ? formatPoint(line[0]) : null, line: line.map(formatPoint), winIn };
}

function effortJson({ nodes, ms }: Analysis): { nodes: number; ms: number } {
  return { nodes, ms: Number(ms.toFixed(2)) };
}

export const analyzeCommand = program({
  summary: "find the best move, the winning points and the forbidden points",
  operands: "[BOARD] [FILE]",
  details: POSITION_DETAILS,
  options: {
    ...POSITION_OPTIONS,
    ...limitOptions("1s"),
    lines: integer("K", "give the best K moves", 1, MOST_LINES).or(1),
    only: pointsOption("search only these moves"),
    without: pointsOption("leave these moves out"),
    ...JSON_OPTION,
  },
  async run(args, context) {
    const { host } = context;
    const limits = readLimits(args);
    const { game } = await readPosition(args, host);
    const onProgress = (analysis: Analysis): void => host.err(`${depthLines(analysis).join("\n")}\n`);
    const request = {
      goal: "analyze",
      limits,
      lines: args.lines,
      only: args.only,
      without: args.without,
      onProgress,
    } as const;
    for (const point of args.only ?? []) {
      const result = play(game, point);
      if (!result.ok) throw badUsage(`In --only, ${describeRefusal(result.refusal, game.settings)}`);
    }
    const analysis = await withBot(context, limits, (advisor) => advisor(game, request));
    if (!args.json) return print(host, analysisReport(game, analysis));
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
});

export const solveCommand = program({
  summary: "prove a win by fours or by threats against every defence",
  operands: "[BOARD] [FILE]",
  details: POSITION_DETAILS,
  options: {
    ...POSITION_OPTIONS,
    ...limitOptions("1s"),
    by: choice("KIND", "the shortest win by fours alone, or a win by any threats", ["fours", "threats"]).or("threats"),
    ...JSON_OPTION,
  },
  async run(args, context) {
    const { host } = context;
    const limits = readLimits(args);
    const { by } = args;
    const { game } = await readPosition(args, host);
    const analysis = await withBot(context, limits, (advisor) => advisor(game, { goal: "solve", by, limits }));
    if (!args.json) return print(host, solveReport(game, analysis, by));
    printJson(host, { result: solveResult(game, analysis), ...variationJson(analysis), ...effortJson(analysis) });
  },
});
