/** Which puzzle comes next. */
import { type Color, COLORS } from "../../../gomoku/board.ts";
import { hasBans, type RuleSet } from "../../../gomoku/rules/rule_sets.ts";
import { PUZZLES } from "./list.ts";
import { type PuzzleResults, ratingOf } from "./rating.ts";
import { type Puzzle, THEMES } from "./row.ts";
import { DAY_MS, dueTime, SITTING_MS, type Trials } from "./schedule.ts";

/** `missed` and `problems` are the player's own: from their games, and from their files. */
export const THEME_CHOICES = [...THEMES, "missed", "problems"] as const;

export interface PuzzleChoice {
  readonly theme?: typeof THEME_CHOICES[number];
  readonly rules?: RuleSet;
  /** In place of those: the slips of a report's figure, or the lines of a study for one color. */
  readonly search?: string;
  readonly figure?: string;
  readonly study?: string;
  readonly color?: Color;
}

export interface PuzzleProgress {
  readonly solved: ReadonlySet<string>;
  readonly results: PuzzleResults;
  readonly own: readonly Puzzle[];
  /** Those of a report or a study, if they were asked for. */
  readonly picked?: readonly Puzzle[];
  readonly trials: Trials;
  readonly now: number;
}

/** One sitting at the puzzles. */
export interface Course {
  readonly choice: PuzzleChoice;
  /** Whether it goes by number, rather than by the player's rating. */
  readonly isInOrder?: boolean;
  /** The puzzles that it has opened, the latest last. */
  readonly seen: readonly Puzzle[];
  readonly progress: PuzzleProgress;
}

export function isChosen({ theme, rules, source }: Puzzle, choice: PuzzleChoice): boolean {
  return (choice.rules ?? rules) === rules && [undefined, source ?? theme].includes(choice.theme);
}

export function puzzlesFor(choice: PuzzleChoice, { own, picked = [] }: PuzzleProgress): readonly Puzzle[] {
  return choice.study || choice.search ? picked : [...own, ...PUZZLES].filter((puzzle) => isChosen(puzzle, choice));
}

/** In how many days a puzzle comes back: 0 if it is due, and nothing if it is not on the schedule. */
export function daysUntilDue({ id }: Puzzle, { trials, now }: PuzzleProgress): number | undefined {
  const due = dueTime(trials.get(id));
  return due && Math.max(0, Math.ceil((due - SITTING_MS - now) / DAY_MS));
}

/** Why a choice has no puzzles, if it has none. */
export function lackOf(choice: PuzzleChoice, progress: PuzzleProgress): "no-bans" | "none" | undefined {
  const { theme, rules } = choice;
  if (theme === "ban" && rules && !COLORS.some((color) => hasBans(rules, color))) return "no-bans";
  return puzzlesFor(choice, progress).length === 0 ? "none" : undefined;
}

export function currentOf({ seen }: Course): Puzzle {
  return seen.at(-1)!;
}

export function opening(course: Course, puzzle: Puzzle): Course {
  return { ...course, seen: [...course.seen, puzzle] };
}

/** The choice must have puzzles. A number goes on from there in order. */
export function startCourse(progress: PuzzleProgress, choice: PuzzleChoice = {}, number?: number): Course {
  const course = { choice, progress, seen: [], isInOrder: number !== undefined };
  return number === undefined ? onward(course) : opening(course, PUZZLES[number - 1]);
}

/** To the best puzzle of another choice, which must have some. */
export function withChoice(course: Course, choice: PuzzleChoice): Course {
  return onward({ ...course, choice, isInOrder: false });
}

/** The chosen puzzles from the one after the current, going round to the current itself. */
function following(course: Course): Puzzle[] {
  const chosen = puzzlesFor(course.choice, course.progress);
  const next = chosen.indexOf(currentOf(course)) + 1;
  return [...chosen.slice(next), ...chosen.slice(0, next)];
}

/** To the puzzle before or after in the list, solved or not. */
export function stepped(course: Course, step: 1 | -1): Course {
  const order = following(course);
  return opening(course, (step > 0 ? order[0] : order.at(-2)) ?? order[0]);
}

/**
 * To the best puzzle to try next. Those that are due again come first. Every other one is then one of the player's own
 * while any is untried. The rest are untried ones near the player's rating, in changing themes; then those that were
 * failed; and then the solved ones again.
 */
export function onward(course: Course): Course {
  const { choice, seen, isInOrder, progress, progress: { solved, results, trials } } = course;
  const order = following(course);
  const due = !isInOrder && order.find((puzzle) => !seen.includes(puzzle) && daysUntilDue(puzzle, progress) === 0);
  if (due) return opening(course, due);
  const unsolved = order.filter(({ id }) => !solved.has(id));
  const fresh = unsolved.filter((puzzle) => !seen.includes(puzzle) && (isInOrder || !trials.has(puzzle.id)));
  const last = seen.at(-1);
  const listed = fresh.filter(({ source }) => !source);
  // Other people's games and whole files would crowd out the rest, unless they are asked for.
  const own = !isInOrder && (listed.length === 0 || !last?.source) &&
    fresh.find(({ source, origin }) => source && (!origin || listed.length === 0));
  if (own) return opening(course, own);
  const untried = listed.filter(({ id }) => !results.has(id));
  // Until there is a rating, the list starts at its start.
  if (isInOrder || (results.size === 0 && !choice.theme && !choice.rules)) {
    return opening(course, listed[0] ?? unsolved[0] ?? order[0]);
  }
  const level = ratingOf(results);
  const distance = ({ rating, theme }: Puzzle): number => Math.abs(rating - level) + (theme === last?.theme ? 50 : 0);
  const [nearest] = (untried.length > 0 ? untried : listed).sort((first, second) => distance(first) - distance(second));
  return opening(course, nearest ?? unsolved[0] ?? order[0]);
}
