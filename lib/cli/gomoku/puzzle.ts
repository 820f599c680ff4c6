import { nextUnsolved, PUZZLES } from "../../play/gomoku/puzzle_list.ts";
import { listPuzzles, PUZZLES_SUMMARY } from "../../present/gomoku/puzzle.ts";
import { badUsage, parseInteger } from "../arguments.ts";
import { type Command, print } from "../command.ts";
import { DISPLAY_OPTIONS, openStore, runFrontEnd } from "../front_end.ts";

export const puzzleCommand: Command = {
  name: "gomoku puzzle",
  summary: PUZZLES_SUMMARY,
  operands: "[NUMBER]",
  details: "Without a number it opens the easiest puzzle that you have not solved.",
  options: { list: ["", "list the puzzles and which are solved"], ...DISPLAY_OPTIONS },
  run(args, context) {
    const [text, ...others] = args.positionals;
    if (others.length > 0) throw badUsage(`Give one puzzle's number, from 1 to ${PUZZLES.length}.`);
    const chosen = text === undefined ? undefined : parseInteger("The puzzle's number", text, 1, PUZZLES.length) - 1;
    if (args.has("list")) return print(context.host, [listPuzzles(openStore(context).solvedPuzzles())]);
    return runFrontEnd(args, context, (store) => {
      const index = chosen ?? nextUnsolved(store.solvedPuzzles());
      return {
        inLines: async (services) => (await import("../../plain/gomoku/puzzle.ts")).playPuzzlesInLines(services, index),
        async loadScreen() {
          const { PuzzleScreen } = await import("../../tui/gomoku/puzzle_screen.ts");
          return (app) => new PuzzleScreen(app, index);
        },
      };
    });
  },
};
