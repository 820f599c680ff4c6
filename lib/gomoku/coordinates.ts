import { isPass, type Pass, type Point } from "./board.ts";

/** `a` to `z`, then `aa`, `ab` and so on, as in a spreadsheet. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(97 + column % 26);
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/**
 * Names a point by its column letter and row number.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { formatPoint } from "@fives/fives/gomoku";
 *
 * assert.equal(formatPoint({ row: 0, column: 26 }), "aa1");
 * ```
 */
export function formatPoint({ row, column }: Point): string {
  return `${columnName(column)}${row + 1}`;
}

/**
 * Reads a point in either case, or gives `undefined`. Whether it is on the board is for the game to say.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { parsePoint } from "@fives/fives/gomoku";
 *
 * assert.deepEqual(parsePoint("H8"), { row: 7, column: 7 });
 * assert.equal(parsePoint("eight"), undefined);
 * ```
 */
export function parsePoint(text: string): Point | undefined {
  const match = /^([a-z]{1,3})(\d{1,6})$/.exec(text.trim().toLowerCase());
  if (!match) return undefined;
  const column = [...match[1]].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 96, 0) - 1;
  return { row: Number(match[2]) - 1, column };
}

export function formatPoints(points: readonly Point[]): string {
  return points.map(formatPoint).join(" ");
}

export const PASS_WORD = "pass";

export function formatMove(move: Point | Pass): string {
  return isPass(move) ? PASS_WORD : formatPoint(move);
}

export function formatMoves(moves: readonly (Point | Pass)[]): string {
  return moves.map(formatMove).join(" ");
}
