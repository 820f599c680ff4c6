import type { Point } from "../../gomoku/board.ts";
import { DEFAULT_RULE_SET } from "../../gomoku/rules/rule_sets.ts";
import {
  isLastLesson,
  isLessonDone,
  startTutorial,
  type TutorialSession,
  tutorialSession,
} from "../../play/gomoku/tutorial.ts";
import { TUTORIAL_HELP, type TutorialView, tutorialView } from "../../present/gomoku/tutorial.ts";
import type { Help } from "../../present/message.ts";
import type { App, Screen } from "../app.ts";
import type { Frame, Rectangle } from "../frame.ts";
import { styleOf, STYLES } from "../style.ts";
import { drawFooter, drawParagraph } from "../widgets.ts";
import { BoardKeys } from "./board_keys.ts";
import { BoardView } from "./board_view.ts";
import { drawChip } from "./squares.ts";

export class TutorialScreen implements Screen {
  private readonly session: TutorialSession;
  private readonly board: BoardView;
  private readonly keys: BoardKeys;

  constructor(private readonly app: App, start = startTutorial(DEFAULT_RULE_SET)) {
    const session = this.session = tutorialSession(app.services.store, start);
    const play = (point: Point): void => void session.dispatch({ type: "move", point });
    this.board = new BoardView(start.game, play);
    this.keys = new BoardKeys(app, this.board, {
      "t": () => void session.dispatch({ type: "hint" }),
      "u": () => void session.dispatch({ type: "restart" }),
      "<": () => void session.dispatch({ type: "back" }),
      ">": () => void session.dispatch({ type: "next" }),
      "tab": () => void session.dispatch({ type: "rules" }),
    }, play);
    app.watch(session);
  }

  help(): Help {
    return TUTORIAL_HELP;
  }

  key(key: string): boolean {
    const { state } = this.session;
    if (key !== "enter" || !isLessonDone(state)) return this.keys.key(key);
    this.keys.reset();
    if (isLastLesson(state)) this.app.back();
    else this.session.dispatch({ type: "next" });
    return true;
  }

  paste(text: string): void {
    this.keys.paste(text);
  }

  close(): void {
    this.session.close();
  }

  draw(frame: Frame): void {
    const view = tutorialView(this.session.state);
    const panel = this.board.draw(frame, view.board);
    if (panel) drawPanel(frame, panel, view);
    // In a window too narrow for the panel, the lesson itself goes under the board.
    const isFresh = !this.session.state.notice && !isLessonDone(this.session.state);
    const below = { text: isFresh ? `${view.teaching} ${view.task.text}` : `${view.status.text} ${view.task.text}` };
    drawFooter(frame, this.app, this.keys.message ?? (panel ? view.status : below), view.keys);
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
