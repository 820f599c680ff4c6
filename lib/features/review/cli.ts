import { formatSgf } from "../../records/sgf/writer.ts";
import { flag, text } from "../../ui/cli/arguments.ts";
import { DISPLAY_OPTIONS, isFullScreen, JSON_OPTION, print, printJson, program } from "../../ui/cli/command.ts";
import { limitOptions, readLimits, withBot } from "../../ui/cli/limits.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "../../ui/cli/position.ts";
import { Progress } from "../../ui/cli/progress.ts";
import { withStore } from "../../ui/cli/store.ts";
import { checkMayReplace } from "../../ui/saving.ts";
import { REVIEW_MS_PER_MOVE, shelvedReview } from "./model/review.ts";
import { reviewShelf } from "./store/kept.ts";
import { annotatedRecord, reviewJson, reviewReport } from "./view/report.ts";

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
    const isUsual = !["time", "nodes", "depth", "threads"].some((name) => args.has(name));
    const { output } = args;
    if (args.json) args.forbid(["sgf"], "with --json");
    const record = (await readPosition(args, host, { needsRecord: true })).tree;
    if (output !== undefined) checkMayReplace(host, output);
    // A board too large for SGF is refused before the work, not after it.
    if (args.sgf || output !== undefined) formatSgf(record);
    else if (isFullScreen(args, host) && !args.json) {
      return context.visit(args, () => ({ to: "review", record, limits: isUsual ? undefined : limits }));
    }
    const progress = new Progress(host);
    const onProgress = (share: number): void => progress.show(share, "reviewed");
    const { review } = await withStore(host, ({ ledger }) => {
      const { find, keep } = reviewShelf(ledger, record);
      // A limit on nodes or depth asks for an answer that repeats, and a report needs no permission.
      const shelf = {
        find: () => ledger.isSaving && limits.ms ? find(limits) : undefined,
        keep: ledger.isSaving ? keep : () => {},
      };
      return withBot(context, limits, (advisor) => shelvedReview(shelf, record, advisor, { limits, onProgress }));
    });
    progress.clear();
    if (args.json) printJson(host, reviewJson(review));
    else if (args.sgf) host.out(formatSgf(annotatedRecord(review)));
    else print(host, reviewReport(review));
    if (output !== undefined) host.writeFile(output, formatSgf(annotatedRecord(review)));
  },
});
