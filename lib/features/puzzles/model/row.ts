/** What a puzzle is, and its row in `puzzles.json`. */
import type { Point } from "../../../gomoku/board.ts";
import { formatPoint, parsePoint } from "../../../gomoku/coordinates.ts";
import { createGame, type Game, replay } from "../../../gomoku/game.ts";
import type { RuleSet } from "../../../gomoku/rules/rule_sets.ts";
import { scramble } from "../../../random.ts";

/**
 * - `fours`: there is a win by fours, and none quicker is known.
 * - `threats`: the quickest known win has a move that is not a four.
 * - `defend`: the opponent threatens a win by fours, and few moves leave them no win by threats.
 * - `ban`: the win ends in a four that the opponent is forbidden to block.
 */
export const THEMES = ["fours", "threats", "defend", "ban"] as const;
export type Theme = typeof THEMES[number];

export interface Puzzle {
  /** Made from the position, so that what has been solved stays solved if the list changes. */
  readonly id: string;
  readonly theme: Theme;
  /** On the scale of the player's rating. */
  readonly rating: number;
  /** Plies to the win against the most stubborn defense; in `defend`, of the win that is threatened. */
  readonly winIn: number;
  /** The shortest win that is known, to its five; in `defend`, a move that holds. */
  readonly line: readonly Point[];
  readonly rules: RuleSet;
  /** Made when it is asked for, since a list has hundreds. */
  readonly game: () => Game;
  /** Only the player's own have one, and those are not rated. In a line of a repertoire, `winIn` is its length. */
  readonly source?: "missed" | "problems" | "repertoire";
  /** Its game, file or study; but none for a game of the player's own. */
  readonly origin?: string;
  /** What was played in the game instead. */
  readonly played?: Point;
  /** Whether the repertoire has the last move, though in another line. */
  isKnown?(game: Game): boolean;
}

export function idOf(position: string): string {
  const hash = [...position].reduce((hash, letter) => scramble(hash ^ letter.charCodeAt(0)), 0);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Points are written without spaces, as in `h8i9j10`. */
export type PuzzleRow = readonly [
  id: string,
  theme: Theme,
  rating: number,
  winIn: number,
  rules: RuleSet,
  side: number,
  moves: string,
  line: string,
];

export function pack(points: readonly Point[]): string {
  return points.map(formatPoint).join("");
}

export function unpack(text: string): Point[] {
  return text.match(/[a-z]+\d+/g)?.flatMap((name) => parsePoint(name) ?? []) ?? [];
}

export function puzzleOf([id, theme, rating, winIn, rules, side, moves, line]: PuzzleRow): Puzzle {
  const game = (): Game => replay(createGame({ rows: side, columns: side, rules }), unpack(moves)).game;
  return { id, theme, rating, winIn, rules, line: unpack(line), game };
}

export function rowOf({ id, theme, rating, winIn, rules, line, game }: Puzzle): PuzzleRow {
  const { settings, moves } = game();
  return [id, theme, rating, winIn, rules, settings.rows, pack(moves), pack(line)];
}
