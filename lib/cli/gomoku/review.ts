import { formatMove } from "../../gomoku/coordinates.ts";
import { checkMayReplace } from "../../play/gomoku/record_file.ts";
import { type Review, REVIEW_MS_PER_MOVE, reviewGame } from "../../play/gomoku/review.ts";
import { annotatedRecord, reviewReport } from "../../present/gomoku/review_report.ts";
import { formatSgf } from "../../records/sgf_writer.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { DISPLAY_OPTIONS, isFullScreen, runFrontEnd } from "../front_end.ts";
import { Progress } from "../progress.ts";
import { limitOptions, readLimits, withBot } from "../search_arguments.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";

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

export const reviewCommand: Command = {
  name: "gomoku review",
  summary: "show where a game was won and lost",
  operands: "[BOARD] FILE",
  details: `${POSITION_DETAILS}\nThe limits are for each move.`,
  options: {
    ...limitOptions(`${REVIEW_MS_PER_MOVE}ms`),
    ...JSON_OPTION,
    sgf: ["", "print the game as annotated SGF"],
    output: ["FILE", "write the annotated SGF to a file"],
    ...POSITION_OPTIONS,
    ...DISPLAY_OPTIONS,
  },
  async run(args, context) {
    const { host } = context;
    const limits = readLimits(args, REVIEW_MS_PER_MOVE);
    const output = args.text("output");
    if (args.has("json")) args.forbid(["sgf"], "with --json");
    const record = (await readPosition(args, host, { needsRecord: true })).tree;
    if (output !== undefined) checkMayReplace(host, output);
    // A board too large for SGF is refused before the work, not after it.
    if (args.has("sgf") || output !== undefined) formatSgf(record);
    else if (isFullScreen(args, context) && !args.has("json")) {
      return runFrontEnd(
        args,
        context,
        () => ({
          inLines() {},
          async loadScreen() {
            const { openReview } = await import("../../tui/gomoku/open_review.ts");
            return (app) => openReview(app, record, { limits });
          },
        }),
      );
    }

    const progress = new Progress(host);
    const onProgress = (share: number): void => progress.show(share, "reviewed");
    const review = await withBot(context, limits, (advisor) => reviewGame(record, advisor, { limits, onProgress }));
    progress.clear();
    if (args.has("json")) printJson(host, reviewJson(review));
    else if (args.has("sgf")) host.out(formatSgf(annotatedRecord(review)));
    else print(host, reviewReport(review));
    if (output !== undefined) host.writeFile(output, formatSgf(annotatedRecord(review)));
  },
};
