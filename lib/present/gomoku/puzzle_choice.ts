/** What is said of the puzzles as a whole: their themes, the list, and the form that chooses among them. */
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import {
  lackOf,
  type PuzzleChoice,
  type PuzzleProgress,
  puzzlesFor,
  THEME_CHOICES,
} from "../../play/gomoku/puzzle_course.ts";
import { countSolved, numberOf } from "../../play/gomoku/puzzle_list.ts";
import type { Puzzle } from "../../play/gomoku/puzzle_row.ts";
import { capitalized } from "../../text.ts";
import { type Block, table } from "../document.ts";
import type { Choices, Field } from "../form.ts";
import type { Message } from "../message.ts";
import { movesToWin } from "./phrases.ts";

export const THEME_NAMES: Record<typeof THEME_CHOICES[number], string> = {
  fours: "win by fours",
  threats: "win by threats",
  defend: "defend",
  ban: "exploit a ban",
  missed: "your missed wins",
};

const ANY = "any";

export type ChoiceValues = Record<keyof PuzzleChoice, string>;

export const CHOICE_TITLE = "Choose puzzles";
export const CHOICE_FIELDS: readonly Field<ChoiceValues>[] = [
  { name: "theme", label: "Theme", choices: [ANY, ...THEME_CHOICES] },
  { name: "rules", label: "Rules", choices: [ANY, ...RULE_SET_NAMES] },
];

export function valuesOf({ theme, rules }: PuzzleChoice): ChoiceValues {
  return { theme: theme ?? ANY, rules: rules ?? ANY };
}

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
  return lack && `No missed win has been found in your finished ${games} yet.`;
}

export function choiceMessage(choice: PuzzleChoice, progress: PuzzleProgress): Message {
  const lack = describeLack(choice, progress);
  if (lack) return { text: lack, tone: "error" };
  const chosen = puzzlesFor(choice, progress);
  const name = capitalized(choice.theme ? THEME_NAMES[choice.theme] : "every theme");
  return { text: `${name}: ${countSolved(progress.solved, chosen)} of ${chosen.length} solved.`, tone: "muted" };
}

/** The same fields where there is room for each theme's whole name. */
export function choiceForm(progress: PuzzleProgress): Choices<ChoiceValues> {
  const [theme, rules] = CHOICE_FIELDS;
  const show = (values: ChoiceValues): string | undefined => {
    const { theme } = choiceOf(values);
    return theme && THEME_NAMES[theme];
  };
  return {
    title: CHOICE_TITLE,
    fields: [{ ...theme, show }, rules],
    defaults: valuesOf({}),
    problem: (values) => describeLack(choiceOf(values), progress),
    about: (values) => choiceMessage(choiceOf(values), progress).text,
  };
}

export function listPuzzles(choice: PuzzleChoice, progress: PuzzleProgress): Block {
  const rows = puzzlesFor(choice, progress).filter(({ played }) => !played || choice.theme).map((puzzle) => {
    const { id, rules, theme, winIn, rating, played } = puzzle;
    const length = theme === "defend" ? "1 move" : movesToWin(winIn);
    const columns = played
      ? ["", "", rules, length, "missed", ""]
      : [`${numberOf(puzzle)}`, gradeOf(puzzle), rules, length, theme, `${rating}`];
    return [...columns, progress.solved.has(id) ? "solved" : ""];
  });
  return table(rows, "rllrlrl");
}
