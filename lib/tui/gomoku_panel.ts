import type { Game } from "../gomoku/game.ts";
import { type GomokuPlay, outcomeOf, playerName } from "../play/gomoku.ts";
import { movesToWin } from "../play/review.ts";
import { formatPoint, formatPoints } from "../gomoku/coordinates.ts";
import { COLORS } from "../gomoku/board.ts";
import { capitalized, formatChance, formatNumber } from "../text.ts";
import type { BoardView } from "./board_view.ts";
import type { Frame, Rectangle } from "./frame.ts";
import { drawMinimap, MINIMAP_HEIGHT } from "./minimap.ts";
import { drawChip } from "./squares.ts";
import { PALETTE, STYLES } from "./style.ts";
import { drawBar } from "./widgets.ts";

export interface PanelExtras {
  readonly view: BoardView;
  /** How long the bot has been thinking, if it is. */
  readonly thinkingMs: number | undefined;
  readonly showsEvaluation: boolean;
}

export function drawTitle(frame: Frame, { x, y, width }: Rectangle, title: string, { settings }: Game): void {
  frame.text(x, y, title, STYLES.accent, width);
  frame.text(x, y + 1, `${settings.rows}x${settings.columns}, ${settings.win} in a row`, STYLES.muted, width);
  frame.text(x + width - settings.rules.length - 7, y, `${settings.rules} rules`, STYLES.muted);
}

export function describeThinking({ thought, game }: GomokuPlay, ms: number): string {
  const depth = thought?.turn === game.turn ? `depth ${thought.analysis.depth}, ` : "";
  return `Thinking: ${depth}${formatNumber(ms / 1000, 1)} s`;
}

export function drawGomokuPanel(
  frame: Frame,
  area: Rectangle,
  state: GomokuPlay,
  { view, thinkingMs, showsEvaluation }: PanelExtras,
): void {
  const { x, width } = area;
  const { game } = state;
  const outcome = outcomeOf(state);
  drawTitle(frame, area, "GOMOKU", game);
  let y = area.y + 3;
  for (const color of COLORS) {
    const isUp = outcome ? outcome === color : game.turn === color;
    drawChip(frame, x, y, color);
    frame.text(x + 3, y, playerName(state, color), isUp ? STYLES.strong : STYLES.text);
    if (isUp) frame.text(x + width - 10, y, outcome ? " wins " : " to move ", outcome ? STYLES.lit : STYLES.selected);
    y++;
  }
  if (thinkingMs !== undefined) frame.text(x, y, describeThinking(state, thinkingMs), STYLES.gold, width);
  y++;
  if (showsEvaluation) y = drawEvaluation(frame, { ...area, y }, state);

  let bottom = area.y + area.height;
  if (view.viewport.isPartial && bottom - y >= MINIMAP_HEIGHT + 3) {
    drawMinimap(frame, x, bottom - MINIMAP_HEIGHT, game, view);
    bottom -= MINIMAP_HEIGHT + 1;
  }
  drawMoves(frame, { x, y, width, height: bottom - y }, game);
}

/** Returns the row after it. */
function drawEvaluation(frame: Frame, { x, y, width }: Rectangle, { thought }: GomokuPlay): number {
  if (!thought) {
    frame.text(x, y, "No evaluation yet: t asks.", STYLES.muted, width);
    return y + 2;
  }
  const { turn, analysis: { chance, winIn, line } } = thought;
  const black = turn === "black" ? chance : 1 - chance;
  const leader = black >= 0.5 ? "Black" : "White";
  frame.text(
    x,
    y,
    winIn
      ? `${leader} wins in ${movesToWin(winIn)}`
      : `Black ${formatChance(black, 0)}, White ${formatChance(1 - black, 0)}`,
  );
  drawBar(frame, { x, y: y + 1, width: width - 1 }, black, [PALETTE.track, PALETTE.white]);
  frame.text(x, y + 2, `${capitalized(turn)}: ${formatPoints(line.slice(0, 6))}`, STYLES.muted, width);
  return y + 4;
}

/** The latest moves, two to a row. */
function drawMoves(frame: Frame, { x, y, width, height }: Rectangle, { moves }: Game): void {
  if (height < 2) return;
  frame.text(x, y, "Moves", STYLES.accent);
  const first = 2 * Math.max(0, Math.ceil(moves.length / 2) - (height - 1));
  const digits = Math.max(2, String(moves.length).length);
  moves.slice(first).forEach((move, index) => {
    const [left, top] = [x + (index % 2) * (width >> 1), y + 1 + (index >> 1)];
    const after = frame.text(left, top, String(first + index + 1).padStart(digits), STYLES.muted);
    frame.text(after + 1, top, formatPoint(move), first + index === moves.length - 1 ? STYLES.gold : STYLES.text);
  });
}
