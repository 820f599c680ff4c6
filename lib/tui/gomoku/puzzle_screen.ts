import type { Point } from "../../gomoku/board.ts";
import { treeOf } from "../../gomoku/tree.ts";
import { leave, type PuzzleSession, puzzleSession, SOLVER, startPuzzle } from "../../play/gomoku/puzzle.ts";
import {
  type Course,
  lackOf,
  onward,
  startCourse,
  stepped,
  storedProgress,
  withChoice,
} from "../../play/gomoku/puzzle_course.ts";
import { numberOf } from "../../play/gomoku/puzzle_list.ts";
import { gatherMissedWins } from "../../play/gomoku/puzzle_missed.ts";
import type { Services } from "../../play/services.ts";
import { START_LABEL, stepped as steppedField } from "../../present/form.ts";
import { PUZZLE_HELP, type PuzzleView, puzzleView, SKIP_QUESTION } from "../../present/gomoku/puzzle.ts";
import { CHOICE_FIELDS, CHOICE_TITLE, choiceMessage, choiceOf, valuesOf } from "../../present/gomoku/puzzle_choice.ts";
import { STUDY_FROM_PUZZLE_QUESTION, STUDY_NAMES } from "../../present/gomoku/study_links.ts";
import type { Help } from "../../present/message.ts";
import type { App, Open, Screen } from "../app.ts";
import type { Frame, Rectangle } from "../frame.ts";
import { ListScreen, type Row } from "../list_screen.ts";
import { STYLES } from "../style.ts";
import { drawFooter, drawParagraph } from "../widgets.ts";
import { BoardKeys } from "./board_keys.ts";
import { BoardView } from "./board_view.ts";
import { drawHeading } from "./game_panel.ts";
import { drawChip } from "./squares.ts";
import { openStudy } from "./to_study.ts";

/** The puzzles as the menu opens them. */
export async function loadPuzzles({ store, advisor }: Services): Promise<Open> {
  await gatherMissedWins(store, advisor);
  return (app) => new PuzzleScreen(app, startCourse(storedProgress(store)));
}

export class PuzzleScreen implements Screen {
  private readonly session: PuzzleSession;
  private readonly board: BoardView;
  private readonly keys: BoardKeys;

  constructor(private readonly app: App, course: Course) {
    const session = this.session = puzzleSession(app.services, startPuzzle(course));
    const play = (point: Point): void => void session.dispatch({ type: "move", actor: SOLVER, point });
    this.board = new BoardView(session.state.cursor.game, play);
    this.keys = new BoardKeys(app, this.board, {
      "t": () => void session.dispatch({ type: "hint", actor: SOLVER }),
      "u": () => session.dispatchTentatively({ type: "restart", actor: SOLVER }),
      "a": () => void (this.keys.prompt = { question: STUDY_FROM_PUZZLE_QUESTION, onAnswer: () => this.study() }),
      // The letter may yet be the column of a point, so nothing that cannot be taken back is done at once.
      "n": () => void (this.keys.prompt = { question: SKIP_QUESTION, onAnswer: () => this.open(onward) }),
      "<": () => this.open((course) => stepped(course, -1)),
      ">": () => this.open((course) => stepped(course, 1)),
      "tab": () => app.push(() => this.choiceScreen()),
    }, play);
    session.onChange(({ cursor: { game }, hint }, before) => {
      const point = hint[0] ?? (game !== before.cursor.game && game.moves.at(-1));
      if (point) this.board.show(point);
    });
    app.watch(session);
  }

  help(): Help {
    return PUZZLE_HELP;
  }

  key(key: string): boolean {
    if (this.session.state.phase !== "solved" || key !== "enter" || this.keys.isTyping) return this.keys.key(key);
    this.open(onward);
    return true;
  }

  paste(text: string): void {
    this.keys.paste(text, (tree, title) => openStudy(this.app, tree, { title, at: Infinity }));
  }

  wheel(right: number, down: number): void {
    this.board.wheel(right, down);
  }

  close(): void {
    this.session.close();
  }

  draw(frame: Frame): void {
    const view = puzzleView(this.session.state);
    const panel = this.board.draw(frame, view.board);
    if (panel) drawPanel(frame, panel, view);
    drawFooter(frame, this.app, this.keys.message ?? view.status, view.keys);
  }

  private choiceScreen(): Screen {
    const { choice, progress } = this.session.state.course;
    let values = valuesOf(choice);
    const start = (): void => {
      if (lackOf(choiceOf(values), progress)) return;
      this.app.back();
      this.open((course) => withChoice(course, choiceOf(values)));
    };
    const rows = (): Row[] => [
      ...CHOICE_FIELDS.map((field): Row => ({
        label: field.label,
        value: values[field.name],
        change: (step) => values = steppedField(values, field, step),
      })),
      { label: START_LABEL, open: start },
    ];
    const message = () => choiceMessage(choiceOf(values), progress);
    return new ListScreen(this.app, { title: CHOICE_TITLE, rows, message });
  }

  private study(): void {
    this.session.dispatch({ type: "peek", actor: SOLVER });
    const { cursor: { game }, puzzle } = this.session.state;
    openStudy(this.app, treeOf(game), { title: STUDY_NAMES.puzzle(numberOf(puzzle)), at: Infinity });
  }

  private open(next: (course: Course) => Course): void {
    const course = next(leave(this.session));
    this.app.replace((app) => new PuzzleScreen(app, course));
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
