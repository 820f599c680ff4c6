import { playPuzzlesInLines } from "../line/puzzle.ts";
import { nextUnsolved, PUZZLES } from "../play/puzzle.ts";
import { movesToWin } from "../play/review.ts";
import { table } from "../text.ts";
import { PuzzleScreen } from "../tui/puzzle_screen.ts";
import { badUsage, parseInteger } from "./arguments.ts";
import { type Command, print } from "./command.ts";
import { DISPLAY_OPTIONS, openStore, runFrontEnd } from "./front_end.ts";

export const puzzleCommand: Command = {
  name: "gomoku puzzle",
  summary: "find the forced win",
  operands: "[NUMBER]",
  details: "Without a number it opens the easiest puzzle that you have not solved.",
  options: { list: ["", "list the puzzles and which are solved"], ...DISPLAY_OPTIONS },
  run(args, context) {
    const [text, ...others] = args.positionals;
    if (others.length > 0) throw badUsage(`Give one puzzle's number, from 1 to ${PUZZLES.length}.`);
    const chosen = text === undefined ? undefined : parseInteger("The puzzle's number", text, 1, PUZZLES.length) - 1;
    if (args.has("list")) {
      const solved = openStore(context).solvedPuzzles();
      const rows = PUZZLES.map((
        { id, grade, rules, winIn },
        index,
      ) => [`${index + 1}`, grade, rules, movesToWin(winIn), solved.has(id) ? "solved" : ""]);
      return print(context.host, table(rows, "rllrl"));
    }
    return runFrontEnd(args, context, (store) => {
      const index = chosen ?? nextUnsolved(store.solvedPuzzles());
      return {
        inLines: (surroundings) => playPuzzlesInLines(surroundings, index),
        onScreen: (app) => new PuzzleScreen(app, index),
      };
    });
  },
};
