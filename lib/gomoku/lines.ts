import { type Board, EMPTY, type Point, stoneAt } from "./board.ts";

/** One of the eight ways to walk from a square: what each step adds to the row and to the column. */
export type Direction = readonly [rowStep: number, columnStep: number];

/** Across, up and the two diagonals. With their opposites they are the eight directions. */
export const AXES: readonly Direction[] = [[0, 1], [1, 0], [1, 1], [1, -1]];

export function opposite([rowStep, columnStep]: Direction): Direction {
  return [-rowStep, -columnStep];
}

export function step({ row, column }: Point, direction: Direction, count: number): Point {
  return { row: row + direction[0] * count, column: column + direction[1] * count };
}

/**
 * Counts the unbroken run of one color from a stone, that stone included. An empty square counts 0.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { numberInLine } from "@fives/fives/gomoku";
 *
 * assert.equal(numberInLine([["black", "black", "white"]], 0, 0, [0, 1]), 2);
 * ```
 */
export function numberInLine(board: Board, row: number, column: number, direction: Direction): number {
  if (direction[0] === 0 && direction[1] === 0) throw new RangeError("A direction must move along a row or a column.");
  const start = { row, column };
  const color = stoneAt(board, start);
  if (color === undefined || color === EMPTY) return 0;

  // Off the board there is no stone at all, so the edge ends the run too.
  let count = 1;
  while (stoneAt(board, step(start, direction, count)) === color) count++;
  return count;
}

/**
 * Says whether following a stone's color in one direction ends at an empty square. The edge is not empty.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { isOpen } from "@fives/fives/gomoku";
 *
 * const board = [["black", "black", "empty"]] as const;
 * assert.equal(isOpen(board, 0, 0, [0, 1]), true);
 * assert.equal(isOpen(board, 0, 0, [0, -1]), false);
 * ```
 */
export function isOpen(board: Board, row: number, column: number, direction: Direction): boolean {
  const count = numberInLine(board, row, column, direction);
  return count > 0 && stoneAt(board, step({ row, column }, direction, count)) === EMPTY;
}

/** The unbroken line of one color through a stone. */
export interface Run {
  readonly axis: Direction;
  readonly first: Point;
  readonly length: number;
}

export function runThrough(board: Board, point: Point, axis: Direction): Run {
  const behind = numberInLine(board, point.row, point.column, opposite(axis));
  const ahead = numberInLine(board, point.row, point.column, axis);
  return { axis, first: step(point, axis, 1 - behind), length: behind + ahead - 1 };
}

export function pointsOf({ axis, first, length }: Run): Point[] {
  return Array.from({ length }, (_, index) => step(first, axis, index));
}
