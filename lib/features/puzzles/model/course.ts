/** Which puzzle comes next. */
import { COLORS } from "../../../gomoku/board.ts";
import { hasBans, type RuleSet } from "../../../gomoku/rules/rule_sets.ts";
import { type GameStore, noteIds } from "../../game_store.ts";
import type { Services } from "../../services.ts";
import { PUZZLES } from "./list.ts";
import { gatherMissedWins, storedMissedWins } from "./missed.ts";
import { type PuzzleResults, ratingOf, storedResults } from "./rating.ts";
import { type Puzzle, THEMES } from "./row.ts";

/** `missed` is the player's own missed wins. */
export const THEME_CHOICES = [...THEMES, "missed"] as const;

export interface PuzzleChoice {
  readonly theme?: typeof THEME_CHOICES[number];
  readonly rules?: RuleSet;
}

export interface PuzzleProgress {
  readonly solved: ReadonlySet<string>;
  readonly results: PuzzleResults;
  readonly missedWins: readonly Puzzle[];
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

export function storedProgress(store: GameStore): PuzzleProgress {
  return { solved: noteIds(store, "puzzles"), results: storedResults(store), missedWins: storedMissedWins(store) };
}

export function isChosen({ theme, rules, played }: Puzzle, choice: PuzzleChoice): boolean {
  return (choice.rules ?? rules) === rules && [undefined, played ? "missed" : theme].includes(choice.theme);
}

export function puzzlesFor(choice: PuzzleChoice, { missedWins }: PuzzleProgress): Puzzle[] {
  return [...missedWins, ...PUZZLES].filter((puzzle) => isChosen(puzzle, choice));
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

/** The puzzles as a menu opens them, with the wins that were missed in the latest games. */
export async function freshCourse({ store, advisor }: Services): Promise<Course> {
  await gatherMissedWins(store, advisor);
  return startCourse(storedProgress(store));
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
 * To the best puzzle to try next. Every other one is a missed win while any is unsolved. The rest are untried ones near
 * the player's rating, in changing themes; then those that were failed; and then the solved ones again.
 */
export function onward(course: Course): Course {
  const { choice, seen, isInOrder, progress: { solved, results } } = course;
  const order = following(course);
  const unsolved = order.filter(({ id }) => !solved.has(id));
  const fresh = unsolved.filter((puzzle) => !seen.includes(puzzle));
  const last = seen.at(-1);
  const missedWin = !isInOrder && !last?.played && fresh.find(({ played }) => played);
  if (missedWin) return opening(course, missedWin);

  const listed = fresh.filter(({ played }) => !played);
  const untried = listed.filter(({ id }) => !results.has(id));
  // Until there is a rating, the list starts at its start.
  if (isInOrder || (results.size === 0 && !choice.theme && !choice.rules)) {
    return opening(course, listed[0] ?? unsolved[0] ?? order[0]);
  }
  const own = ratingOf(results);
  const distance = ({ rating, theme }: Puzzle): number => Math.abs(rating - own) + (theme === last?.theme ? 50 : 0);
  const [nearest] = (untried.length > 0 ? untried : listed).sort((first, second) => distance(first) - distance(second));
  return opening(course, nearest ?? unsolved[0] ?? order[0]);
}
