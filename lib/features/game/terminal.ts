import { formatMove } from "../../gomoku/coordinates.ts";
import { historyOf } from "../../gomoku/game.ts";
import type { GameTree } from "../../gomoku/history/tree.ts";
import type { App } from "../../ui/terminal/app.ts";
import { drawMinimap, MINIMAP_HEIGHT } from "../../ui/terminal/board/minimap.ts";
import { type BoardLook, BoardScreen, drawHeading } from "../../ui/terminal/board/screen.ts";
import { drawChip } from "../../ui/terminal/board/squares.ts";
import type { BoardView } from "../../ui/terminal/board/view.ts";
import type { Frame, Rectangle } from "../../ui/terminal/frame.ts";
import { PALETTE, STYLES } from "../../ui/terminal/style.ts";
import { drawBar } from "../../ui/terminal/widgets.ts";
import type { GameDestination } from "../destination.ts";
import { GameController } from "./commands.ts";
import { type GomokuPlay, isReviewHelp } from "./model/game.ts";
import { gomokuSession } from "./model/session.ts";
import { type Evaluation, focusOf, type GameView, gameView, steadyMs } from "./view/screen.ts";

const MOVE_WIDTH = 15;
/** Two bots would otherwise finish before anyone could look. */
const WATCHED_MOVE_MS = 250;

export class GomokuScreen extends BoardScreen<GameController> {
  private stopClock = (): void => {};

  constructor(app: App, { saved, autosave }: GameDestination) {
    const session = gomokuSession(app.services, saved.state as GomokuPlay, {
      autosave,
      watchedMoveMs: WATCHED_MOVE_MS,
    });
    super(app, (port) => new GameController(port, session), ({ state }) => state.cursor.game);
  }

  override paste(text: string): void {
    const { controller } = this;
    const open = (source: GameTree, title: string): unknown =>
      controller.lookAt({ to: "study", source, title, at: Infinity });
    this.keys.paste(text, open, isReviewHelp(controller.state));
  }

  override close(): void {
    this.stopClock();
    super.close();
  }

  protected look(frame: Frame): BoardLook {
    const [{ state }, options] = [this.controller, this.controller.viewOptions()];
    const [view, ms] = [gameView(state, options), steadyMs(state, options)];
    this.stopClock();
    if (ms !== undefined) this.stopClock = this.app.after(ms, () => {});
    return { ...view, focus: focusOf(state), drawPanel: (area) => drawGamePanel(frame, area, view, this.board) };
  }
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
