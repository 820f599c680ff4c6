import type { ReviewPanel } from "../../present/gomoku/review_view.ts";
import type { Frame, Rectangle } from "../frame.ts";
import { PALETTE, STYLES } from "../style.ts";
import { drawHeading } from "./game_panel.ts";
import { drawChip } from "./squares.ts";

const GRAPH_HEIGHT = 6;

export function drawReviewPanel(
  frame: Frame,
  area: Rectangle,
  panel: ReviewPanel,
  goTo: (count: number) => void,
): void {
  const { x, y, width, height } = area;
  const { marked, current } = panel;
  drawHeading(frame, area, panel.heading);
  panel.players.forEach(({ color, name, chance }, index) => {
    drawChip(frame, x, y + 2 + index, color);
    frame.text(x + 3, y + 2 + index, name, STYLES.text, width - 10);
    frame.text(x + width - 5, y + 2 + index, chance.padStart(4), STYLES.strong);
  });
  drawGraph(frame, { x, y: y + 5, width: width - 1, height: GRAPH_HEIGHT }, panel, goTo);

  const top = y + GRAPH_HEIGHT + 7;
  const room = Math.max(0, y + height - top);
  const latest = marked.findLastIndex(({ number }) => number <= current);
  const first = Math.max(0, Math.min(marked.length - room, latest - (room >> 1)));
  if (marked.length === 0) frame.text(x, top, panel.whenUnmarked, STYLES.muted);
  marked.slice(first, first + room).forEach(({ number, color, point, mark }, index) => {
    const text = `${String(number).padStart(3)} ${point.padEnd(4)} ${mark}`;
    drawChip(frame, x, top + index, color);
    frame.text(x + 2, top + index, text, number === current ? STYLES.lit : STYLES.text, width - 2);
    frame.target({ x, y: top + index, width, height: 1 }, () => goTo(number));
  });
}

/** Black's chance rises from the bottom. Under it, `^` is the position shown and `?` a marked move. */
function drawGraph(
  frame: Frame,
  area: Rectangle,
  { blackChances, marked, current }: ReviewPanel,
  goTo: (count: number) => void,
): void {
  const { x, y, width, height } = area;
  const moveCount = blackChances.length - 1;
  const countAt = (column: number): number => Math.round(column * moveCount / (width - 1));
  const columnOf = (count: number): number => Math.round(count * (width - 1) / (moveCount || 1));
  for (let column = 0; column < width; column++) {
    const isCurrent = column === columnOf(current);
    const filled = Math.round(height * blackChances[isCurrent ? current : countAt(column)]);
    const [black, white] = isCurrent ? [PALETTE.lastMove, PALETTE.gold] : [PALETTE.track, PALETTE.text];
    frame.fill(
      { x: x + column, y, width: 1, height: height - filled },
      { paper: white },
      frame.look.hasColor ? " " : ".",
    );
    frame.fill(
      { x: x + column, y: y + height - filled, width: 1, height: filled },
      { paper: black },
      frame.look.hasColor ? " " : "#",
    );
  }
  for (const { number } of marked) frame.text(x + columnOf(number), y + height, "?", STYLES.error);
  frame.text(x + columnOf(current), y + height, "^", STYLES.gold);
  frame.target({ ...area, height: height + 1 }, (column) => goTo(countAt(column)));
}
