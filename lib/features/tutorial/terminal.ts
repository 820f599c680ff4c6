import type { App } from "../../ui/terminal/app.ts";
import { type BoardLook, BoardScreen } from "../../ui/terminal/board/screen.ts";
import { drawChip } from "../../ui/terminal/board/squares.ts";
import type { Frame, Rectangle } from "../../ui/terminal/frame.ts";
import { styleOf, STYLES } from "../../ui/terminal/style.ts";
import { drawParagraph } from "../../ui/terminal/widgets.ts";
import { TutorialController } from "./commands.ts";
import { isLessonDone, type TutorialPlay } from "./model/tutorial.ts";
import { type TutorialView, tutorialView } from "./view/tutorial.ts";

export class TutorialScreen extends BoardScreen<TutorialController> {
  constructor(app: App, start: TutorialPlay) {
    super(app, (port) => new TutorialController(port, start), ({ state }) => state.game);
  }

  protected look(frame: Frame): BoardLook {
    const { state } = this.controller;
    const view = tutorialView(state);
    // In a window too narrow for the panel, the lesson itself goes under the board.
    const text = `${!state.notice && !isLessonDone(state) ? view.teaching : view.status.text} ${view.task.text}`;
    return { ...view, statusAlone: { text }, drawPanel: (area) => drawPanel(frame, area, view) };
  }
}

function drawPanel(frame: Frame, { x, y, width, height }: Rectangle, view: TutorialView): void {
  const bottom = y + height;
  frame.text(x, y, view.title, STYLES.accent, width);
  frame.text(x, y + 1, view.place, STYLES.muted, width);
  frame.text(x, y + 2, view.rules, STYLES.muted, width);
  const top = drawParagraph(frame, { x, y: y + 4, width, height: height - 4 }, view.teaching, STYLES.text) + 1;
  drawChip(frame, x, top, view.color);
  const style = view.task.tone ? styleOf(view.task) : STYLES.strong;
  drawParagraph(frame, { x: x + 3, y: top, width: width - 3, height: bottom - top }, view.task.text, style);
}
