import type { Point } from "../../gomoku/board.ts";
import { centerOf, starLines } from "../../gomoku/opening/geometry.ts";
import { type BoardPicture, type BoardWindow, filledSquaresIn } from "../board.ts";
import type { View } from "./screen.ts";
import type { WireBoard, WireSquare } from "./wire.ts";

/** The work goes by what the board holds, and not by its size or the window's. */
export function wireBoard(picture: BoardPicture, { ghost, focus, closeUp }: View, wanted?: BoardWindow): WireBoard {
  const { game, isPlayable, hint } = picture;
  const { rows, columns } = game.settings;
  const window = wanted ?? { row: 0, column: 0, rows, columns };
  const point = focus ?? hint ?? game.moves.at(-1);
  return {
    rows,
    columns,
    window,
    squares: filledSquaresIn(picture, window).map((
      { row, column, square, isBanned, highlight, threat, number, signs },
    ): WireSquare => ({ row, column, square, isBanned: isBanned || undefined, highlight, threat, number, signs })),
    stars: starLines(game.settings),
    zone: zoneOf(picture),
    isDimmed: game.winningLine.length > 0,
    isPlayable,
    ghost: ghost === undefined ? (isPlayable ? game.turn : undefined) : ghost ?? undefined,
    focus: point && { row: point.row, column: point.column },
    closeUp: closeUp?.length ? boundsOf(closeUp) : undefined,
  };
}

function boundsOf(points: readonly Point[]): BoardWindow {
  const [rows, columns] = [points.map(({ row }) => row), points.map(({ column }) => column)];
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  return { row, column, rows: Math.max(...rows) - row + 1, columns: Math.max(...columns) - column + 1 };
}

function zoneOf({ game, zone }: BoardPicture): WireBoard["zone"] {
  if (!zone) return undefined;
  const { row, column } = centerOf(game.settings);
  const reach = zone.side >> 1;
  const side = 2 * reach + 1;
  return { row: row - reach, column: column - reach, rows: side, columns: side, isInside: zone.isInside };
}
