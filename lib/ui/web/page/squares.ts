/** Looks points up in the board that the server has sent. */
import type { Point } from "../../../gomoku/board.ts";
import type { BoardWindow } from "../../board.ts";
import type { WireBoard, WireSquare } from "../wire.ts";
import { nameOf, say } from "./words.ts";

export function isSame(first?: Point, second?: Point): boolean {
  return first?.row === second?.row && first?.column === second?.column;
}

export function isWithin(window: BoardWindow, { row, column }: Point): boolean {
  return row >= window.row && row < window.row + window.rows && column >= window.column &&
    column < window.column + window.columns;
}

export function squareOn({ squares }: WireBoard, point: Point): WireSquare | undefined {
  return squares.find((square) => isSame(square, point));
}

export function hasStone(board: WireBoard, point: Point): boolean {
  return (squareOn(board, point)?.square ?? "empty") !== "empty";
}

export function isClosed({ zone }: WireBoard, point: Point): boolean {
  return zone !== undefined && isWithin(zone, point) !== zone.isInside;
}

/** A point, for a screen reader. */
export function describe(board: WireBoard, point: Point): string {
  if (!isWithin(board.window, point)) return nameOf(point);
  const { square = "empty", isBanned, highlight, threat, number, signs = [] } = squareOn(board, point) ?? {};
  const words = [square, isBanned && "banned", isClosed(board, point) && "closed", highlight, threat?.whose] as const;
  const said = words.map((word) => word && say(word));
  return [nameOf(point), ...said, number, ...signs.map(({ shape, text }) => shape ?? text)].filter(Boolean).join(", ");
}
