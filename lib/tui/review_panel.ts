import { describeMarks } from "../play/review.ts";
import type { ReviewWalk } from "../play/review_walk.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import { COLORS } from "../gomoku/board.ts";
import { capitalized, formatPercent } from "../text.ts";
import type { Frame, Rectangle } from "./frame.ts";
import { drawTitle } from "./gomoku_panel.ts";
import { drawChip } from "./squares.ts";
import { PALETTE, STYLES } from "./style.ts";

const GRAPH_HEIGHT = 6;

export function drawReviewPanel(frame: Frame, area: Rectangle, walk: ReviewWalk, goTo: (count: number) => void): void {
  const { x, y, width, height } = area;
  const { review: { record, game, moves, blackChances }, count } = walk;
  drawTitle(frame, area, "REVIEW", game);
  COLORS.forEach((color, index) => {
    drawChip(frame, x, y + 2 + index, color);
    frame.text(x + 3, y + 2 + index, record.header.names?.[color] ?? capitalized(color), STYLES.text, width - 10);
    frame.text(
      x + width - 5,
      y + 2 + index,
      formatPercent(index === 0 ? blackChances[count] : 1 - blackChances[count]).padStart(4),
      STYLES.strong,
    );
  });
  drawGraph(frame, { x, y: y + 5, width: width - 1, height: GRAPH_HEIGHT }, walk, goTo);

  const top = y + GRAPH_HEIGHT + 7;
  const room = Math.max(0, y + height - top);
  const marked = moves.filter(({ marks }) => marks.length > 0);
  const first = Math.max(
    0,
    Math.min(marked.length - room, marked.findLastIndex(({ number }) => number <= count) - (room >> 1)),
  );
  if (marked.length === 0) frame.text(x, top, "No serious mistake was found.", STYLES.muted);
  marked.slice(first, first + room).forEach((reviewed, index) => {
    const { number, move, marks } = reviewed;
    const text = `${String(number).padStart(3)} ${formatPoint(move).padEnd(4)} ${
      describeMarks({ ...reviewed, marks: marks.slice(-1) })
    }`;
    drawChip(frame, x, top + index, move.color);
    frame.text(x + 2, top + index, text, number === count ? STYLES.lit : STYLES.text, width - 2);
    frame.target({ x, y: top + index, width, height: 1 }, () => goTo(number));
  });
}

/** Black's chance rises from the bottom. Under it, `^` is the position shown and `!` a marked move. */
function drawGraph(
  frame: Frame,
  area: Rectangle,
  { review: { blackChances, moves }, count }: ReviewWalk,
  goTo: (count: number) => void,
): void {
  const { x, y, width, height } = area;
  const countAt = (column: number): number => Math.round(column * moves.length / (width - 1));
  const columnOf = (count: number): number => Math.round(count * (width - 1) / (moves.length || 1));
  for (let column = 0; column < width; column++) {
    const isCurrent = column === columnOf(count);
    const filled = Math.round(height * blackChances[isCurrent ? count : countAt(column)]);
    const [black, white] = isCurrent ? [PALETTE.lastMove, PALETTE.ivory] : [PALETTE.track, PALETTE.text];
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
  for (const { number, marks } of moves) {
    if (marks.length > 0) frame.text(x + columnOf(number), y + height, "!", STYLES.error);
  }
  frame.text(x + columnOf(count), y + height, "^", STYLES.gold);
  frame.target({ ...area, height: height + 1 }, (column) => goTo(countAt(column)));
}
