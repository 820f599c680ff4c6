import { Failure } from "../../failure.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import type { GameStore } from "../../play/game_store.ts";
import {
  type PuzzleChoice,
  type PuzzleProgress,
  startCourse,
  storedProgress,
  THEME_CHOICES,
} from "../../play/gomoku/puzzle_course.ts";
import { PUZZLES } from "../../play/gomoku/puzzle_list.ts";
import { gatherMissedWins } from "../../play/gomoku/puzzle_missed.ts";
import { PUZZLES_SUMMARY } from "../../present/gomoku/learning_links.ts";
import { describeLack, listPuzzles } from "../../present/gomoku/puzzle_choice.ts";
import { listed } from "../../text.ts";
import { badUsage, parseInteger } from "../arguments.ts";
import { type Command, type Context, print } from "../command.ts";
import { DISPLAY_OPTIONS, runFrontEnd, withStore } from "../front_end.ts";
import { withBot } from "../search_arguments.ts";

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

export const puzzleCommand: Command = {
  name: "gomoku puzzle",
  summary: PUZZLES_SUMMARY,
  operands: "[NUMBER]",
  details: `Without a number it picks unsolved puzzles near your rating, and the wins that
you missed in your own games. With one it goes on from there in order.`,
  options: {
    theme: ["NAME", `only ${listed(THEME_CHOICES, "or")} (in your own games)`],
    rules: ["NAME", `only ${listed(RULE_SET_NAMES, "or")}`],
    list: ["", "list the puzzles and which are solved"],
    ...DISPLAY_OPTIONS,
  },
  async run(args, context) {
    const [text, ...others] = args.positionals;
    if (others.length > 0) throw badUsage(`Give one puzzle's number, from 1 to ${PUZZLES.length}.`);
    const number = text === undefined ? undefined : parseInteger("The puzzle's number", text, 1, PUZZLES.length);
    if (number) args.forbid(["theme", "rules"], "with a puzzle's number");
    const choice = { theme: args.choice("theme", THEME_CHOICES), rules: args.choice("rules", RULE_SET_NAMES) };
    if (args.has("list")) {
      const progress = await withStore(context, (store) => progressFor(choice, store, context, false));
      return print(context.host, [listPuzzles(choice, progress)]);
    }
    return runFrontEnd(args, context, async (store) => {
      const course = startCourse(await progressFor(choice, store, context, !number), choice, number);
      return {
        inLines: async (services) =>
          (await import("../../plain/gomoku/puzzle.ts")).playPuzzlesInLines(services, course),
        async loadScreen() {
          const { PuzzleScreen } = await import("../../tui/gomoku/puzzle_screen.ts");
          return (app) => new PuzzleScreen(app, course);
        },
      };
    });
  },
};
