import { aligned, wrapped } from "../../../ui/line/columns.ts";
import { drawMinimap, MINIMAP_HEIGHT } from "../../../ui/terminal/board/minimap.ts";
import { drawHeading } from "../../../ui/terminal/board/screen.ts";
import { drawChip } from "../../../ui/terminal/board/squares.ts";
import type { BoardView } from "../../../ui/terminal/board/view.ts";
import type { Frame, Rectangle } from "../../../ui/terminal/frame.ts";
import { PALETTE, styleOf, STYLES } from "../../../ui/terminal/style.ts";
import { drawBar, drawParagraph, shortened } from "../../../ui/terminal/widgets.ts";
import type { StudyAction } from "../model/actions.ts";
import { USUAL_LINES } from "../model/study.ts";
import type { ExplorerView, Link, StudyView } from "../view/screen.ts";

const WIDEST = 56;
/** The rows above the moves. They keep their places, so that nothing moves under the pointer as the engine reports. */
const ENGINE_ROWS = 7;
const LEAST_ROWS_FOR_MOVES = 3;
const LEAST_ROWS_FOR_NOTES = 5;
const MORE_COMMENT = "~ shows the rest";

type Act = (action: StudyAction) => void;

/** Breaks links into rows. */
function flowed(links: readonly Link[], width: number): Link[][] {
  const rows: Link[][] = [];
  let used = Infinity;
  for (const link of links) {
    if (used + link.text.length > width) [rows[rows.length], used] = [[], 0];
    rows.at(-1)!.push(link);
    used += link.text.length + 1;
  }
  return rows;
}

/** Returns the row after them. */
function drawLinks(frame: Frame, x: number, y: number, rows: readonly Link[][], act: Act): number {
  rows.forEach((links, row) =>
    links.reduce((left, link) => {
      frame.target({ x: left, y: y + row, width: link.text.length, height: 1 }, () => act(link.action));
      return frame.text(left, y + row, link.text, styleOf(link)) + 1;
    }, x)
  );
  return y + rows.length;
}

export function drawStudyPanel(frame: Frame, given: Rectangle, view: StudyView, board: BoardView, act: Act): void {
  const area = { ...given, width: Math.max(given.width, Math.min(WIDEST, frame.columns - given.x)) };
  const { x } = area;
  const width = area.width - 1;
  const lineRows = Math.max(USUAL_LINES, Math.min(view.lineCount, area.height - ENGINE_ROWS - LEAST_ROWS_FOR_MOVES));
  drawEngine(frame, area, { ...view, lines: view.lines.slice(0, lineRows) }, act);

  let [y, bottom] = [area.y + ENGINE_ROWS + lineRows, area.y + area.height];
  const hasNotes = view.explorer !== undefined || view.comment.length > 0;
  if (board.viewport.isPartial && bottom - y >= MINIMAP_HEIGHT + 3 + (hasNotes ? LEAST_ROWS_FOR_NOTES : 0)) {
    drawMinimap(frame, x, bottom - MINIMAP_HEIGHT, view.board.game, board);
    bottom -= MINIMAP_HEIGHT + 1;
  }
  const room = bottom - y;
  const moves = flowed([...view.played, ...view.following], width);
  const count = Math.max(0, hasNotes ? room >> 2 : room - (view.choices.moves.length > 0 ? Math.max(1, room >> 2) : 0));
  const current = moves.findIndex((row) => row.includes(view.played.at(-1)!));
  const first = Math.max(0, Math.min(moves.length - count, current - ((count - 1) >> 1)));
  y = drawLinks(frame, x, y, moves.slice(first, first + count), act);
  if (view.choices.moves.length > 0) {
    const left = frame.text(x, y, view.choices.title, STYLES.accent) + 1;
    y = drawLinks(frame, left, y, flowed(view.choices.moves, x + width - left).slice(0, Math.max(1, room >> 2)), act);
  }
  if (y > area.y + ENGINE_ROWS + lineRows) y++;
  y = drawComment(frame, { x, y, width, height: view.explorer ? (bottom - y) >> 2 : bottom - y }, view.comment);
  if (view.explorer) drawExplorer(frame, { x, y, width, height: bottom - y }, view.explorer, act);
}

function drawEngine(frame: Frame, area: Rectangle, view: StudyView, act: Act): void {
  const { x, y } = area;
  const width = area.width - 1;
  const { turn, effort, evaluation: { text, blackChance }, lines } = view;
  drawHeading(frame, area, view.heading);
  frame.text(x, y + 2, shortened(frame, view.subtitle, width), STYLES.muted);
  drawChip(frame, x, y + 3, turn.color);
  frame.text(x + 3, y + 3, turn.text, STYLES.strong);
  frame.text(x + width - effort.length, y + 3, effort, STYLES.muted);
  if (blackChance !== undefined) drawBar(frame, { x, y: y + 4, width }, blackChance, [PALETTE.track, PALETTE.white]);
  frame.text(x, y + 5, text, blackChance === undefined ? STYLES.muted : STYLES.text);
  const indent = Math.max(...lines.map(({ worth }) => worth.text.length)) + 1;
  lines.forEach(({ worth, moves }, rank) => {
    frame.text(x, y + 6 + rank, worth.text, styleOf(worth));
    const rows = flowed(moves, width - indent).slice(0, lines.length === 1 ? USUAL_LINES : 1);
    drawLinks(frame, x + indent, y + 6 + rank, rows, act);
  });
}

/** Returns the row after it. */
function drawComment(frame: Frame, { x, y, width, height }: Rectangle, paragraphs: readonly string[]): number {
  if (height < 1) return y;
  const lines = paragraphs.slice(0, height + 1).flatMap((text) => wrapped(text.slice(0, width * (height + 1)), width));
  const isCut = lines.length > height;
  lines.slice(0, height).forEach((line, index) => {
    const isLast = isCut && index === height - 1;
    frame.text(x, y + index, isLast ? MORE_COMMENT : line, isLast ? STYLES.muted : STYLES.text, width);
  });
  return y + Math.min(height, lines.length);
}

function drawExplorer(frame: Frame, area: Rectangle, { title, rows }: ExplorerView, act: Act): void {
  const { x, width } = area;
  const top = drawParagraph(frame, area, title, rows.length > 0 ? STYLES.accent : STYLES.muted);
  const shown = rows.slice(0, Math.max(0, area.y + area.height - top));
  aligned(shown.map(({ cells }) => cells), "lrr").forEach((line, index) => {
    const { action } = shown[index];
    frame.text(x, top + index, line, action ? STYLES.text : STYLES.muted, width);
    if (action) frame.target({ x, y: top + index, width, height: 1 }, () => act(action));
  });
}
