import { formatMove } from "../../gomoku/coordinates.ts";
import { formatSgf } from "../../records/sgf/writer.ts";
import { flag, text } from "../../ui/cli/arguments.ts";
import { DISPLAY_OPTIONS, isFullScreen, JSON_OPTION, print, printJson, program } from "../../ui/cli/command.ts";
import { limitOptions, readLimits, withBot } from "../../ui/cli/limits.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "../../ui/cli/position.ts";
import { Progress } from "../../ui/cli/progress.ts";
import { checkMayReplace } from "../../ui/saving.ts";
import { type Review, REVIEW_MS_PER_MOVE, reviewGame } from "./model/review.ts";
import { annotatedRecord, reviewReport } from "./view/report.ts";

function reviewJson({ tree: { header: { names, result, reason } }, game, moves, blackChances }: Review): object {
  const rounded = (chance: number): number => Number(chance.toFixed(4));
  return {
    ...game.settings,
    names,
    outcome: game.outcome,
    result: game.outcome ?? result ?? null,
    reason: reason ?? null,
    losingMove: moves.find(({ marks }) => marks.includes("losing-move"))?.number ?? null,
    moves: moves.map(({ number, move, marks, line, winIn, opponentWinIn, chanceBefore, chanceAfter }) => ({
      number,
      color: move.color,
      move: formatMove(move),
      marks,
      best: formatMove(line[0]),
      line: line.map(formatMove),
      winIn,
      opponentWinIn,
      chanceBefore: rounded(chanceBefore),
      chanceAfter: rounded(chanceAfter),
      blackChance: rounded(blackChances[number]),
    })),
  };
}

export const reviewCommand = program({
  summary: "show where a game was won and lost",
  operands: "[BOARD] FILE",
  details: `${POSITION_DETAILS}\nThe limits are for each move.`,
  options: {
    ...limitOptions(`${REVIEW_MS_PER_MOVE}ms`),
    ...JSON_OPTION,
    sgf: flag("print the game as annotated SGF"),
    output: text("FILE", "write the annotated SGF to a file"),
    ...POSITION_OPTIONS,
    ...DISPLAY_OPTIONS,
  },
  async run(args, context) {
    const { host } = context;
    const limits = readLimits(args);
    const { output } = args;
    if (args.json) args.forbid(["sgf"], "with --json");
    const record = (await readPosition(args, host, { needsRecord: true })).tree;
    if (output !== undefined) checkMayReplace(host, output);
    // A board too large for SGF is refused before the work, not after it.
    if (args.sgf || output !== undefined) formatSgf(record);
    else if (isFullScreen(args, host) && !args.json) {
      return context.visit(args, () => ({ to: "review", record, limits }));
    }
    const progress = new Progress(host);
    const onProgress = (share: number): void => progress.show(share, "reviewed");
    const review = await withBot(context, limits, (advisor) => reviewGame(record, advisor, { limits, onProgress }));
    progress.clear();
    if (args.json) printJson(host, reviewJson(review));
    else if (args.sgf) host.out(formatSgf(annotatedRecord(review)));
    else print(host, reviewReport(review));
    if (output !== undefined) host.writeFile(output, formatSgf(annotatedRecord(review)));
  },
});
