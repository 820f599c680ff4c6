/** Near twins: puzzles from one game, or with much the same stones round the answer, however turned or shifted. */
import type { Point } from "../../lib/gomoku/board.ts";
import type { Puzzle } from "../../lib/features/puzzles/model/row.ts";

const OPENING_MOVES = 8;
const MOST_SHARED = 0.6;
/** Offsets from the answer are kept in a square of this side. */
const SPAN = 64;
const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

function cellOf(point: Point, origin: Point, symmetry: number): number {
  const up = (point.row - origin.row) * (symmetry & 1 ? -1 : 1) + SPAN / 2;
  const across = (point.column - origin.column) * (symmetry & 2 ? -1 : 1) + SPAN / 2;
  return symmetry & 4 ? SPAN * across + up : SPAN * up + across;
}

/** The same for every position of a game, in any place and orientation. */
function openingKey(moves: readonly Point[]): string {
  const opening = moves.slice(0, OPENING_MOVES);
  return SYMMETRIES.map((symmetry) => opening.map((move) => cellOf(move, moves[0], symmetry)).join()).sort()[0];
}

/** Each stone as its cell, and whether it is the solver's. */
function stonesOf({ game, line }: Puzzle, symmetry: number): number[] {
  const { moves, turn } = game();
  return moves.map((stone) => 2 * cellOf(stone, line[0], symmetry) + Number(stone.color === turn));
}

export class Twins {
  private readonly openings = new Set<string>();
  private readonly positions: number[][] = [];

  add(puzzle: Puzzle): void {
    this.openings.add(openingKey(puzzle.game().moves));
    this.positions.push(stonesOf(puzzle, 0));
  }

  hasGame(moves: readonly Point[]): boolean {
    return this.openings.has(openingKey(moves));
  }

  has(puzzle: Puzzle): boolean {
    const game = puzzle.game();
    return this.hasGame(game.moves) || SYMMETRIES.some((symmetry) => {
      const marks = new Uint8Array(2 * SPAN * SPAN);
      for (const stone of stonesOf({ ...puzzle, game: () => game }, symmetry)) marks[stone] = 1;
      return this.positions.some((stones) =>
        stones.reduce((shared, stone) => shared + marks[stone], 0) >
          MOST_SHARED * Math.max(stones.length, game.moves.length)
      );
    });
  }
}
