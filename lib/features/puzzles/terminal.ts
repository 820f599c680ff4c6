import type { App } from "../../ui/terminal/app.ts";
import { type BoardLook, BoardScreen, drawHeading } from "../../ui/terminal/board/screen.ts";
import { drawChip } from "../../ui/terminal/board/squares.ts";
import type { Frame, Rectangle } from "../../ui/terminal/frame.ts";
import { STYLES } from "../../ui/terminal/style.ts";
import { drawParagraph } from "../../ui/terminal/widgets.ts";
import { PuzzleController } from "./commands/puzzle.ts";
import type { Course } from "./model/course.ts";
import { puzzleSession, startPuzzle } from "./model/puzzle.ts";
import { type PuzzleView, puzzleView } from "./view/puzzle.ts";

export class PuzzleScreen extends BoardScreen<PuzzleController> {
  constructor(app: App, course: Course) {
    const session = puzzleSession(app.services, startPuzzle(course));
    super(app, (port) => new PuzzleController(port, session), ({ state }) => state.cursor.game);
  }

  protected look(frame: Frame): BoardLook {
    const { state } = this.controller;
    const view = puzzleView(state);
    return { ...view, focus: state.hint.at(0), drawPanel: (area) => drawPanel(frame, area, view) };
  }
}

function drawPanel(frame: Frame, area: Rectangle, view: PuzzleView): void {
  const { x, width } = area;
  drawHeading(frame, area, view.heading);
  drawChip(frame, x, area.y + 3, view.color);
  let y = drawParagraph(frame, { x: x + 3, y: area.y + 3, width: width - 3, height: 3 }, view.task, STYLES.strong);
  for (const line of view.about) frame.text(x, y++, line, STYLES.text, width);
  y = drawParagraph(frame, { x, y: y + 1, width, height: 4 }, view.rules, STYLES.muted) + 1;
  frame.text(x, y++, view.rating, STYLES.accent, width);
  frame.text(x, y++, view.tally, STYLES.text, width);
  for (const { name, count, isChosen } of view.themes.slice(0, Math.max(0, area.y + area.height - y))) {
    frame.text(x, y++, ` ${name}${count.padStart(width - name.length - 2)}`, isChosen ? STYLES.strong : STYLES.muted);
  }
}
