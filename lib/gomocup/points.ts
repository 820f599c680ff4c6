import type { Point } from "../gomoku/board.ts";

/** The protocol writes a point as `x,y`, counted from 0 at the top left. Yixin-Board writes `y,x`. */
export function formatXY({ row, column }: Point, rows: number, isRowFirst = false): string {
  const y = rows - 1 - row;
  return isRowFirst ? `${y},${column}` : `${column},${y}`;
}

export function parseXY(text: string, rows: number, isRowFirst = false): Point | undefined {
  const match = /^\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*$/.exec(text);
  if (!match) return undefined;
  const [x, y] = isRowFirst ? [match[2], match[1]] : [match[1], match[2]];
  return { row: rows - 1 - Number(y), column: Number(x) };
}
