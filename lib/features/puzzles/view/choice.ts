/** What is said of the puzzles as a whole: their themes, the list, and the form that chooses among them. */
import { RULE_SET_NAMES } from "../../../gomoku/rules/rule_sets.ts";
import type { Form } from "../../../session/form.ts";
import { capitalized } from "../../../text.ts";
import { type Block, table } from "../../../ui/document.ts";
import { movesToWin } from "../../../ui/phrases.ts";
import {
  type Course,
  lackOf,
  type PuzzleChoice,
  type PuzzleProgress,
  puzzlesFor,
  THEME_CHOICES,
} from "../model/course.ts";
import { countSolved, numberOf } from "../model/list.ts";
import type { Puzzle } from "../model/row.ts";

export const THEME_NAMES: Record<typeof THEME_CHOICES[number], string> = {
  fours: "win by fours",
  threats: "win by threats",
  defend: "defend",
  ban: "exploit a ban",
  missed: "missed in games",
  problems: "your problems",
};

const ANY = "any";

type ChoiceValues = Record<"theme" | "rules", string>;

export function choiceOf(values: ChoiceValues): PuzzleChoice {
  return {
    theme: THEME_CHOICES.find((theme) => theme === values.theme),
    rules: RULE_SET_NAMES.find((rules) => rules === values.rules),
  };
}

export function gradeOf({ rating }: Puzzle): string {
  return rating < 1000 ? "easy" : rating < 1400 ? "medium" : "hard";
}

/** Why a choice has no puzzles, if it has none. */
export function describeLack(choice: PuzzleChoice, progress: PuzzleProgress): string | undefined {
  const lack = lackOf(choice, progress);
  if (lack === "no-bans") return `The ${choice.rules} rules ban nothing, so there is no ban to exploit.`;
  const games = choice.rules ? `${choice.rules} games` : "games";
  if (choice.theme === "problems") return lack && "You have no such problem yet. Import a file of them.";
  return lack && `No missed win or defence has been found in your finished or reviewed ${games} yet.`;
}

export function choiceForm({ choice: { theme, rules }, progress }: Course): Form<ChoiceValues, PuzzleChoice> {
  return {
    title: "Choose puzzles",
    fields: [
      {
        name: "theme",
        label: "Theme",
        choices: [ANY, ...THEME_CHOICES],
        show: (values) => THEME_NAMES[choiceOf(values).theme!],
      },
      { name: "rules", label: "Rules", choices: [ANY, ...RULE_SET_NAMES] },
    ],
    defaults: { theme: theme ?? ANY, rules: rules ?? ANY },
    problem: (values) => describeLack(choiceOf(values), progress),
    about(values) {
      const choice = choiceOf(values);
      const chosen = puzzlesFor(choice, progress);
      const name = capitalized(choice.theme ? THEME_NAMES[choice.theme] : "every theme");
      return `${name}: ${countSolved(progress.solved, chosen)} of ${chosen.length} solved.`;
    },
    start: choiceOf,
  };
}

export function listPuzzles(choice: PuzzleChoice, progress: PuzzleProgress): Block {
  const rows = puzzlesFor(choice, progress).filter(({ source }) => !source || choice.theme).map((puzzle) => {
    const { id, rules, theme, winIn, rating, source } = puzzle;
    const length = theme === "defend" ? "1 move" : movesToWin(winIn);
    const columns = source
      ? ["", "", rules, length, source, ""]
      : [`${numberOf(puzzle)}`, gradeOf(puzzle), rules, length, theme, `${rating}`];
    return [...columns, progress.solved.has(id) ? "solved" : ""];
  });
  return table(rows, "rllrlrl");
}
