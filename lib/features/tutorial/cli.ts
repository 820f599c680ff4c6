import { DEFAULT_RULE_SET } from "../../gomoku/rules/rule_sets.ts";
import { badUsage, parseInteger } from "../../ui/cli/arguments.ts";
import { DISPLAY_OPTIONS, program } from "../../ui/cli/command.ts";
import { BOARD_OPTIONS } from "../../ui/cli/position.ts";
import { TUTORIAL_SUMMARY } from "../menu/view/menu.ts";
import { lessonsFor } from "./model/lessons.ts";
import { resumeTutorial, startTutorial } from "./model/tutorial.ts";

export const tutorialCommand = program({
  summary: TUTORIAL_SUMMARY,
  operands: "[LESSON]",
  details: "It teaches fours, threes, forks and winning by fours, and then the chosen rules.",
  options: { ...BOARD_OPTIONS, ...DISPLAY_OPTIONS },
  run(args, context) {
    const [[text, ...others], count] = [args.positionals, lessonsFor(args.rules ?? DEFAULT_RULE_SET).length];
    if (others.length > 0) throw badUsage(`Give one lesson's number, from 1 to ${count}.`);
    const start = text &&
      startTutorial(args.rules ?? DEFAULT_RULE_SET, parseInteger("The lesson's number", text, 1, count) - 1);
    return context.visit(args, (store) => ({ to: "tutorial", start: start || resumeTutorial(store, args.rules) }));
  },
});
