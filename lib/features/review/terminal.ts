import type { App } from "../../ui/terminal/app.ts";
import { type BoardLook, BoardScreen, drawHeading } from "../../ui/terminal/board/screen.ts";
import { drawChip } from "../../ui/terminal/board/squares.ts";
import type { Frame, Rectangle } from "../../ui/terminal/frame.ts";
import { PALETTE, STYLES } from "../../ui/terminal/style.ts";
import { drawBar, footerHeight } from "../../ui/terminal/widgets.ts";
import type { ReviewDestination } from "../destination.ts";
import { ReviewController } from "./commands.ts";
import { type ReviewPanel, reviewView } from "./view/screen.ts";

const GRAPH_HEIGHT = 6;

export class ReviewScreen extends BoardScreen<ReviewController> {
  constructor(app: App, source: ReviewDestination) {
    super(app, (port) => new ReviewController(port, source), ({ state }) => state.game);
  }

  override key(key: string): boolean {
    return this.controller.state.walk !== null && super.key(key);
  }

  override draw(frame: Frame): void {
    const { walk, progress } = this.controller.state;
    super.draw(frame);
    if (!walk) drawBar(frame, { x: 16, y: frame.rows - footerHeight(frame), width: frame.columns - 18 }, progress);
  }

  protected look(frame: Frame): BoardLook {
    const { controller } = this;
    const { panel, ...view } = reviewView(controller.state, controller.switches.has("numbers"));
    const goTo = (count: number): unknown => controller.dispatch({ type: "go", count });
    return { ...view, drawPanel: (area) => panel && drawReviewPanel(frame, area, panel, goTo) };
  }
}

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
