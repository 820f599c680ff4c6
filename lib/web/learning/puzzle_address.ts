/** A puzzle's address: its number, or a missed win's id, and the choice that the next one is taken from. */
import {
  type Course,
  currentOf,
  lackOf,
  opening,
  type PuzzleProgress,
  startCourse,
} from "../../play/gomoku/puzzle_course.ts";
import { numberOf, PUZZLES } from "../../play/gomoku/puzzle_list.ts";
import type { Puzzle } from "../../play/gomoku/puzzle_row.ts";
import { choiceOf } from "../../present/gomoku/puzzle_choice.ts";
import type { Place } from "../screen.ts";

function nameOf(puzzle: Puzzle): string {
  return String(numberOf(puzzle) ?? puzzle.id);
}

export function addressOfCourse(course: Course): string {
  const query = new URLSearchParams(Object.entries(course.choice).filter(([, value]) => value));
  return `/puzzles/${nameOf(currentOf(course))}${query.size > 0 ? `?${query}` : ""}`;
}

/** A choice that has no puzzles is dropped. Nothing is given for a puzzle that does not exist. */
export function courseAt({ parts: { name }, query }: Place, progress: PuzzleProgress): Course | undefined {
  const asked = choiceOf({ theme: query.get("theme") ?? "", rules: query.get("rules") ?? "" });
  const choice = lackOf(asked, progress) ? {} : asked;
  if (name === undefined) return startCourse(progress, choice);
  const puzzle = [...PUZZLES, ...progress.missedWins].find((puzzle) => nameOf(puzzle) === name);
  return puzzle && opening({ choice, progress, seen: [] }, puzzle);
}
