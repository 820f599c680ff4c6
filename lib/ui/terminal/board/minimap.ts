import type { Point } from "../../../gomoku/board.ts";
import { type Game, stonesOf } from "../../../gomoku/game.ts";
import { describeWindow, GO_TO_HINT } from "../../board.ts";
import type { Frame } from "../frame.ts";
import { PALETTE, STYLES } from "../style.ts";
import type { BoardView } from "./view.ts";

export const MINIMAP_HEIGHT = 6;
const WIDTH = 2 * MINIMAP_HEIGHT;

/** The whole of a board that does not fit: where the stones are, and where the view is. A click goes there. */
export function drawMinimap(frame: Frame, x: number, y: number, game: Game, view: BoardView): void {
  const { rows, columns } = game.settings;
  const { viewport } = view;
  const across = (column: number): number => Math.floor(column * WIDTH / columns);
  const down = (row: number): number => MINIMAP_HEIGHT - 1 - Math.floor(row * MINIMAP_HEIGHT / rows);
  const latest: (Point | undefined)[] = [];
  for (const stone of stonesOf(game)) latest[down(stone.row) * WIDTH + across(stone.column)] = stone;

  for (let top = 0; top < MINIMAP_HEIGHT; top++) {
    for (let left = 0; left < WIDTH; left++) {
      const isInView = left >= across(viewport.column) && left <= across(viewport.column + viewport.columns - 1) &&
        top <= down(viewport.row) && top >= down(viewport.row + viewport.rows - 1);
      const style = {
        ink: isInView ? PALETTE.black : PALETTE.white,
        paper: isInView ? PALETTE.cursor : PALETTE.dimBoard,
        standsOut: isInView,
      };
      frame.text(x + left, y + top, latest[top * WIDTH + left] ? "o" : frame.look.hasColor ? " " : ".", style);
    }
  }
  frame.target({ x, y, width: WIDTH, height: MINIMAP_HEIGHT }, (left, top) =>
    view.goTo(
      latest[top * WIDTH + left] ??
        {
          row: Math.floor((MINIMAP_HEIGHT - top - 0.5) * rows / MINIMAP_HEIGHT),
          column: Math.floor((left + 0.5) * columns / WIDTH),
        },
    ));
  [...describeWindow(viewport), "", GO_TO_HINT].forEach((line, index) =>
    frame.text(x + WIDTH + 2, y + index, line, STYLES.muted)
  );
}
