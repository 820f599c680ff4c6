import { Failure } from "../../failure.ts";
import { badUsage, choice, flag, parseInteger } from "../../ui/cli/arguments.ts";
import { type Context, DISPLAY_OPTIONS, print, program } from "../../ui/cli/command.ts";
import { withBot } from "../../ui/cli/limits.ts";
import { rulesOption } from "../../ui/cli/position.ts";
import { withStore } from "../../ui/cli/store.ts";
import type { GameStore } from "../game_store.ts";
import { PUZZLES_SUMMARY } from "../menu/view/menu.ts";
import { type PuzzleChoice, type PuzzleProgress, startCourse, storedProgress, THEME_CHOICES } from "./model/course.ts";
import { PUZZLES } from "./model/list.ts";
import { gatherMissedWins } from "./model/missed.ts";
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

export const puzzleCommand = program({
  summary: PUZZLES_SUMMARY,
  operands: "[NUMBER]",
  details: `Without a number it picks unsolved puzzles near your rating, and the wins that
you missed in your own games. With one it goes on from there in order.`,
  options: {
    theme: choice("NAME", "only one theme, where missed is in your own games", THEME_CHOICES),
    rules: rulesOption("only one rule set"),
    list: flag("list the puzzles and which are solved"),
    ...DISPLAY_OPTIONS,
  },
  async run(args, context) {
    const [text, ...others] = args.positionals;
    if (others.length > 0) throw badUsage(`Give one puzzle's number, from 1 to ${PUZZLES.length}.`);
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
