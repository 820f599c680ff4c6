import { formatMove } from "../../gomoku/coordinates.ts";
import { historyOf } from "../../gomoku/game.ts";
import type { Evaluation, GameView } from "../../present/gomoku/game_view.ts";
import type { Heading } from "../../present/gomoku/phrases.ts";
import type { Frame, Rectangle } from "../frame.ts";
import { PALETTE, STYLES } from "../style.ts";
import { drawBar } from "../widgets.ts";
import type { BoardView } from "./board_view.ts";
import { drawMinimap, MINIMAP_HEIGHT } from "./minimap.ts";
import { drawChip } from "./squares.ts";

const MOVE_WIDTH = 15;

export function drawHeading(frame: Frame, { x, y, width }: Rectangle, { title, board, rules }: Heading): void {
  frame.text(x, y, title, STYLES.accent, width);
  frame.text(x, y + 1, board, STYLES.muted, width);
  frame.text(x + width - rules.length - 1, y, rules, STYLES.muted);
}

export function drawGamePanel(frame: Frame, area: Rectangle, view: GameView, board: BoardView): void {
  const { x, width } = area;
  drawHeading(frame, area, view.heading);
  frame.text(x, area.y + 2, view.opening, STYLES.muted, width);
  let y = area.y + (view.opening ? 4 : 3);
  for (const { color, name, badge, clock } of view.players) {
    drawChip(frame, x, y, color);
    frame.text(x + 3, y, name, badge ? STYLES.strong : STYLES.text, width - 14);
    if (badge) frame.text(x + width - 10, y, ` ${badge.text} `, badge.hasWon ? STYLES.lit : STYLES.selected);
    y++;
    if (clock) frame.text(x + 3, y++, clock.face, clock.isLow ? STYLES.error : badge ? STYLES.gold : STYLES.muted);
  }
  if (view.thinking) frame.text(x, y, view.thinking, STYLES.gold, width);
  y++;
  if (view.evaluation) y = drawEvaluation(frame, { ...area, y }, view.evaluation);

  let bottom = area.y + area.height;
  if (board.viewport.isPartial && bottom - y >= MINIMAP_HEIGHT + 3) {
    drawMinimap(frame, x, bottom - MINIMAP_HEIGHT, view.board.game, board);
    bottom -= MINIMAP_HEIGHT + 1;
  }
  drawMoves(frame, { x, y, width, height: bottom - y }, view);
}

/** Returns the row after it. */
function drawEvaluation(frame: Frame, { x, y, width }: Rectangle, { text, found }: Evaluation): number {
  frame.text(x, y, text, found ? STYLES.text : STYLES.muted, width);
  if (!found) return y + 2;
  drawBar(frame, { x, y: y + 1, width: width - 1 }, found.blackChance, [PALETTE.track, PALETTE.white]);
  frame.text(x, y + 2, found.line, STYLES.muted, width);
  return y + 4;
}

/** The latest moves, two to a row. */
function drawMoves(frame: Frame, { x, y, height }: Rectangle, { movesTitle, board }: GameView): void {
  if (height < 2) return;
  const moves = historyOf(board.game);
  frame.text(x, y, movesTitle, STYLES.accent);
  const first = 2 * Math.max(0, Math.ceil(moves.length / 2) - (height - 1));
  const digits = Math.max(2, String(moves.length).length);
  moves.slice(first).forEach((move, index) => {
    const [left, top] = [x + (index % 2) * MOVE_WIDTH, y + 1 + (index >> 1)];
    const after = frame.text(left, top, String(first + index + 1).padStart(digits), STYLES.muted);
    frame.text(after + 1, top, formatMove(move), first + index === moves.length - 1 ? STYLES.gold : STYLES.text);
  });
}
