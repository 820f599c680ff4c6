import { movesToWin } from "../play/review.ts";
import { formatPoints } from "../gomoku/coordinates.ts";
import { capitalized } from "../text.ts";
import { describeEffort, describePosition, effortJson, variationJson } from "./analyze_command.ts";
import { type Command, JSON_OPTION, print, printJson } from "./command.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";
import { limitOptions, readLimits, withBot } from "./search_arguments.ts";

export const solveCommand: Command = {
  name: "gomoku solve",
  summary: "prove a win by fours and threes against every defence",
  operands: "[BOARD] [FILE]",
  details: POSITION_DETAILS,
  options: { ...POSITION_OPTIONS, ...limitOptions("1s"), ...JSON_OPTION },
  async run(args, context) {
    const { host } = context;
    const limits = readLimits(args, 1000);
    const { game } = readPosition(args, host);
    const analysis = await withBot(context, limits, (advisor) => advisor(game, { goal: "solve", limits }));
    const { winIn, line, noWinByThreats } = analysis;
    const result = winIn !== null ? "win" : noWinByThreats || game.outcome ? "none" : "unknown";
    if (args.has("json")) return printJson(host, { result, ...variationJson(analysis), ...effortJson(analysis) });
    const mover = capitalized(game.turn);
    const verdict = {
      win: `${mover} has a forced win in ${movesToWin(winIn ?? 0)}: ${formatPoints(line)}`,
      none: `${mover} has no win by threats.`,
      unknown: "Unknown: the limits ran out. Allow more with --time or --nodes.",
    };
    print(host, [
      ...describePosition(game),
      ...game.outcome ? [] : [verdict[result], `${capitalized(describeEffort(analysis))}.`],
    ]);
  },
};
