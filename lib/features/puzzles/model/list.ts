/** The puzzles that come with Fives. Nothing that loads before the first prompt may import this. */
import rows from "./puzzles.json" with { type: "json" };
import { type Puzzle, puzzleOf, type PuzzleRow } from "./row.ts";

/** A puzzle's number is its place here, from 1. New ones go at the end. */
export const PUZZLES: readonly Puzzle[] = (rows as unknown as PuzzleRow[]).map(puzzleOf);

/** A player's own missed win has none. */
export function numberOf(puzzle: Puzzle): number | undefined {
  return PUZZLES.indexOf(puzzle) + 1 || undefined;
}

/** As an address has it. */
export function nameOfPuzzle(puzzle: Puzzle): string {
  return String(numberOf(puzzle) ?? puzzle.id);
}

/** A store may remember puzzles that are not in the list. They do not count. */
export function countSolved(solved: ReadonlySet<string>, among = PUZZLES): number {
  return among.filter(({ id }) => solved.has(id)).length;
}
