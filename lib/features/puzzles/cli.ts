import { Failure } from "../../failure.ts";
import { FIVES_LINK } from "../../records/text/link.ts";
import { type Arguments, badUsage, choice, flag, parseInteger } from "../../ui/cli/arguments.ts";
import { type Context, DISPLAY_OPTIONS, print, program } from "../../ui/cli/command.ts";
import { withBot } from "../../ui/cli/limits.ts";
import { BOARD_OPTIONS, rulesOption } from "../../ui/cli/position.ts";
import { Progress } from "../../ui/cli/progress.ts";
import { withStore } from "../../ui/cli/store.ts";
import { type GameStore, noteIds } from "../game_store.ts";
import { PUZZLES_SUMMARY } from "../menu/view/menu.ts";
import { type PuzzleChoice, type PuzzleProgress, startCourse, THEME_CHOICES } from "./model/course.ts";
import { PUZZLES } from "./model/list.ts";
import { gatherMissedWins } from "./model/missed.ts";
import { addProblems } from "./model/problems.ts";
import { courseFor, storedProgress } from "./store.ts";
import { describeLack, listPuzzles } from "./view/choice.ts";

/** Throws if the choice has no puzzles. `gathers` first looks through the latest games for missed wins. */
async function progressFor(
  choice: PuzzleChoice,
  store: GameStore,
  context: Context,
  gathers: boolean,
): Promise<PuzzleProgress> {
  if (gathers || choice.theme === "missed") await withBot(context, {}, (advisor) => gatherMissedWins(store, advisor));
  const progress = storedProgress(store);
  const lack = describeLack(choice, progress);
  if (lack) throw choice.theme === "missed" ? new Failure("outside", lack) : badUsage(lack);
  return progress;
}

function problemsOf(
  path: string,
  args: Arguments<typeof DISPLAY_OPTIONS & typeof BOARD_OPTIONS>,
  context: Context,
): Promise<void> {
  const { host } = context;
  const bytes = FIVES_LINK.test(path) ? new TextEncoder().encode(path) : undefined;
  const [request, progress] = [
    { paths: [bytes ? "a link" : path], bytes, overrides: { rules: args.rules } },
    new Progress(host),
  ];
  args.forbid(["theme", "list"], "with a file");
  return context.visit(args, async (store) => {
    const onProgress = (share: number, done: string): void => progress.show(share, done);
    const { ids, skipped } = await withBot(
      context,
      {},
      (advisor) => addProblems({ store, advisor, host }, request, { onProgress }),
    ).finally(() => progress.clear());
    for (const text of skipped) host.err(`${text}\n`);
    if (ids.length === 0) throw new Failure("outside", "It holds no problem to solve.");
    const solved = noteIds(store, "puzzles");
    return {
      to: "puzzle",
      course: await courseFor({ store }, { theme: "problems" }, ids.find((id) => !solved.has(id)) ?? ids[0]),
    };
  });
}

export const puzzleCommand = program({
  summary: PUZZLES_SUMMARY,
  operands: "[NUMBER|FILE]",
  details: `Without a number it picks unsolved puzzles near your rating, and the wins that
you missed in your own games. With one it goes on from there in order. A FILE or a link adds its positions as problems, with the
solver as their judge.`,
  options: {
    theme: choice("NAME", "only one theme, where missed is in games that you played or reviewed", THEME_CHOICES),
    rules: rulesOption("only one rule set"),
    list: flag("list the puzzles and which are solved"),
    ...DISPLAY_OPTIONS,
  },
  async run(args, context) {
    const [text, ...others] = args.positionals;
    if (others.length > 0) throw badUsage(`Give one puzzle's number, from 1 to ${PUZZLES.length}.`);
    if (text && (/[./\\#]/.test(text) && !/^[-\d.]+$/.test(text) || context.host.hasFile(text))) {
      return problemsOf(text, args, context);
    }
    const number = text === undefined ? undefined : parseInteger("The puzzle's number", text, 1, PUZZLES.length);
    if (number) args.forbid(["theme", "rules"], "with a puzzle's number");
    const choice = { theme: args.theme, rules: args.rules };
    if (args.list) {
      const progress = await withStore(context.host, (store) => progressFor(choice, store, context, false));
      return print(context.host, [listPuzzles(choice, progress)]);
    }
    return context.visit(args, async (store) => ({
      to: "puzzle",
      course: startCourse(await progressFor(choice, store, context, !number), choice, number),
    }));
  },
});
