/** Positions for benchmarks, tests and the soak. */
import type { Color, Point, Stone } from "../lib/gomoku/board.ts";
import { createGame, type Game, replay } from "../lib/gomoku/game.ts";
import type { RuleSet } from "../lib/gomoku/rules/rule_sets.ts";
import { type Settings, withDefaults } from "../lib/gomoku/settings.ts";
import { setUpGame } from "../lib/gomoku/setup.ts";
import { Random } from "../lib/random.ts";
import { parsePoints } from "../lib/records/text/move_list.ts";

/** A line of `speed.jsonl` or `tactics.jsonl`. */
export interface Case {
  readonly rule: RuleSet;
  readonly size: number;
  readonly moves: string;
  readonly id?: string;
  readonly kind?: string;
}

export function casesIn(text: string): Case[] {
  return text.trim().split("\n").map((line) => JSON.parse(line));
}

/** The case's game, on its own board or moved to the middle of a larger one. */
export function gameOfCase({ rule, size, moves }: Case, side = size, settings: Partial<Settings> = {}): Game {
  const offset = (side - size) >> 1;
  const points = (parsePoints(moves) as Point[]).map(({ row, column }) => ({
    row: row + offset,
    column: column + offset,
  }));
  const { game, refusal } = replay(createGame({ rows: side, columns: side, rules: rule, ...settings }), points);
  if (refusal) throw new Error(`The case has a refused move: ${refusal.code}`);
  return game;
}

/** A case, or a renju problem that is given as set-up stones. Those are listed in turns, as outside engines need. */
export function gameOfProblem(problem: Case | Record<Color | "turn", string>): Game {
  if ("moves" in problem) return gameOfCase(problem);
  const stones = (["black", "white"] as const)
    .flatMap((color) => (parsePoints(problem[color]) as Point[]).map((point, order) => ({ point, color, order })))
    .sort((first, second) => first.order - second.order).map(({ point, color }) => ({ ...point, color }));
  return setUpGame(withDefaults({ rules: "renju" }), stones, problem.turn as Color) as Game;
}

/** An open middle game that fits any board from 15x15 up. */
export const FIGHT: Case = {
  rule: "freestyle",
  size: 15,
  moves: "g6 f8 e10 g9 e5 e7 h10 g5 f6 f10 h8 g7 f7 h6 e9 h11 i8 j9 i10 j8",
};

/** Ten stones in which each side has a closed three or a two, and neither can force anything. */
const QUIET_GROUP = ["O....", "X.O..", "OXXX.", "..OO.", "..X.."];
const SPACING = 30;

/**
 * 10,000 stones in quiet groups, scattered over 1000x1000 and mirrored at random, with Black to move.
 * `extra` stones go in a clearing in the middle, with `a1` at its corner.
 */
export function scatteredGroups(extra: readonly Stone[] = [], rules: RuleSet = "freestyle"): Game {
  const random = new Random(1);
  const stones: Stone[] = [];
  const clearing = 16 * SPACING;
  for (let place = 0; stones.length < 10_000; place++) {
    const [top, left] = [Math.floor(place / 33) * SPACING, place % 33 * SPACING];
    if (Math.abs(top - clearing) <= SPACING && Math.abs(left - clearing) <= SPACING) continue;
    const [row, column, isTurned, isSwapped] = [
      top + 2 + random.below(10),
      left + 2 + random.below(10),
      random.below(2),
      random.below(2),
    ];
    QUIET_GROUP.forEach((line, y) =>
      [...line].forEach((letter, x) => {
        const color = (letter === "X") === (isSwapped === 0) ? "black" : "white";
        if (letter !== ".") stones.push({ row: row + (isTurned ? x : y), column: column + (isTurned ? y : x), color });
      })
    );
  }
  const moved = extra.map((stone) => ({ ...stone, row: stone.row + clearing, column: stone.column + clearing }));
  // In the middle of the list, so that nothing points to them.
  return setUpGame({ rows: 1000, columns: 1000, win: 5, rules }, stones.toSpliced(5000, 0, ...moved), "black") as Game;
}
