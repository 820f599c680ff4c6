import type { Point } from "../../gomoku/board.ts";
import { createGame, type Game, replay } from "../../gomoku/game.ts";
import type { RuleSet } from "../../gomoku/rules/rule_sets.ts";
import { parsePoints } from "../../records/move_list.ts";
import puzzles from "../puzzles.json" with { type: "json" };

export const GRADES = ["easy", "medium", "hard"] as const;

export interface Puzzle {
  /** Made from the position, so that what has been solved stays solved if the list changes. */
  readonly id: string;
  readonly grade: typeof GRADES[number];
  readonly rules: RuleSet;
  readonly side: number;
  readonly moves: string;
  /** Plies to the win, against the most stubborn defense. */
  readonly winIn: number;
}

/** Easiest first. */
export const PUZZLES = puzzles as readonly Puzzle[];

export function gameOf({ side, rules, moves }: Pick<Puzzle, "side" | "rules" | "moves">): Game {
  return replay(createGame({ rows: side, columns: side, rules }), parsePoints(moves) as Point[]).game;
}

/** The first unsolved puzzle after an index, going round; the very next if all are solved. */
export function nextUnsolved(solved: ReadonlySet<string>, after = -1): number {
  const order = PUZZLES.map((_, offset) => (after + 1 + offset) % PUZZLES.length);
  return order.find((index) => !solved.has(PUZZLES[index].id)) ?? order[0];
}

/** A store may remember puzzles that are no longer in the list. They do not count. */
export function countSolved(solved: ReadonlySet<string>): number {
  return PUZZLES.filter(({ id }) => solved.has(id)).length;
}
