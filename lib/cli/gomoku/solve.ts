import { solveReport, solveResult } from "../../present/gomoku/analysis.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { limitOptions, readLimits, withBot } from "../search_arguments.ts";
import { effortJson, variationJson } from "./analyze.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";

export const solveCommand: Command = {
  name: "gomoku solve",
  summary: "prove a win by fours or by threats against every defence",
  operands: "[BOARD] [FILE]",
  details: POSITION_DETAILS,
  options: {
    ...POSITION_OPTIONS,
    ...limitOptions("1s"),
    by: ["fours|threats", "the shortest win by fours alone, or a win by any threats (default)"],
    ...JSON_OPTION,
  },
  async run(args, context) {
    const { host } = context;
    const limits = readLimits(args, 1000);
    const by = args.choice("by", ["fours", "threats"]);
    const { game } = await readPosition(args, host);
    const analysis = await withBot(context, limits, (advisor) => advisor(game, { goal: "solve", by, limits }));
    if (!args.has("json")) return print(host, solveReport(game, analysis, by));
    printJson(host, { result: solveResult(game, analysis), ...variationJson(analysis), ...effortJson(analysis) });
  },
};
