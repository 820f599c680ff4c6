import type { Point } from "../gomoku/board.ts";

/** The protocol writes a point as `x,y`, counted from 0 at the top left. */
export function formatXY({ row, column }: Point, rows: number): string {
  return `${column},${rows - 1 - row}`;
}

export function parseXY(text: string, rows: number): Point | undefined {
  const match = /^\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*$/.exec(text);
  return match ? { row: rows - 1 - Number(match[2]), column: Number(match[1]) } : undefined;
}
