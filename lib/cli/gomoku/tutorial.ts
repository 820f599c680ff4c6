import { DEFAULT_RULE_SET, RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import { startTutorial } from "../../play/gomoku/tutorial.ts";
import { lessonsFor } from "../../play/gomoku/tutorial_lessons.ts";
import { TUTORIAL_SUMMARY } from "../../present/gomoku/learning_links.ts";
import { badUsage, parseInteger } from "../arguments.ts";
import type { Command } from "../command.ts";
import { DISPLAY_OPTIONS, runFrontEnd } from "../front_end.ts";
import { BOARD_OPTIONS } from "./position_arguments.ts";

export const tutorialCommand: Command = {
  name: "gomoku tutorial",
  summary: TUTORIAL_SUMMARY,
  operands: "[LESSON]",
  details: "It teaches fours, threes, forks and winning by fours, and then the chosen rules.",
  options: { ...BOARD_OPTIONS, ...DISPLAY_OPTIONS },
  run(args, context) {
    const rules = args.choice("rules", RULE_SET_NAMES) ?? DEFAULT_RULE_SET;
    const [[text = "1", ...others], count] = [args.positionals, lessonsFor(rules).length];
    if (others.length > 0) throw badUsage(`Give one lesson's number, from 1 to ${count}.`);
    const start = startTutorial(rules, parseInteger("The lesson's number", text, 1, count) - 1);
    return runFrontEnd(args, context, () => ({
      inLines: async (services) =>
        (await import("../../plain/gomoku/tutorial.ts")).playTutorialInLines(services, start),
      async loadScreen() {
        const { TutorialScreen } = await import("../../tui/gomoku/tutorial_screen.ts");
        return (app) => new TutorialScreen(app, start);
      },
    }));
  },
};
