import type { Point } from "../../gomoku/board.ts";
import { treeOf } from "../../gomoku/tree.ts";
import { type PuzzleSession, puzzleSession, SOLVER, startPuzzle } from "../../play/gomoku/puzzle.ts";
import { nextUnsolved, PUZZLES } from "../../play/gomoku/puzzle_list.ts";
import { PUZZLE_HELP, type PuzzleView, puzzleView } from "../../present/gomoku/puzzle.ts";
import { STUDY_FROM_PUZZLE_QUESTION, STUDY_NAMES } from "../../present/gomoku/study_links.ts";
import type { Help } from "../../present/message.ts";
import type { App, Screen } from "../app.ts";
import type { Frame, Rectangle } from "../frame.ts";
import { STYLES } from "../style.ts";
import { drawFooter, drawParagraph } from "../widgets.ts";
import { BoardKeys } from "./board_keys.ts";
import { BoardView } from "./board_view.ts";
import { drawHeading } from "./game_panel.ts";
import { openStudy } from "./to_study.ts";
import { drawChip } from "./squares.ts";

const PUZZLES_PER_ROW = 15;

export class PuzzleScreen implements Screen {
  private readonly session: PuzzleSession;
  private readonly board: BoardView;
  private readonly keys: BoardKeys;

  constructor(
    private readonly app: App,
    index: number,
    solved: ReadonlySet<string> = app.services.store.solvedPuzzles(),
  ) {
    const session = this.session = puzzleSession(app.services, startPuzzle(index, solved));
    const play = (point: Point): void => void session.dispatch({ type: "move", actor: SOLVER, point });
    this.board = new BoardView(session.state.cursor.game, play);
    this.keys = new BoardKeys(app, this.board, {
      "t": () => void session.dispatch({ type: "hint", actor: SOLVER }),
      "u": () => void session.dispatch({ type: "restart", actor: SOLVER }),
      "a": () => void (this.keys.prompt = { question: STUDY_FROM_PUZZLE_QUESTION, onAnswer: () => this.study() }),
      "<": () => this.open(index - 1),
      ">": () => this.open(index + 1),
    }, play);
    session.onChange(({ cursor: { game }, hint }, before) => {
      if (game !== before.cursor.game || hint) this.board.show(hint ?? game.moves.at(-1)!);
    });
    app.watch(session);
  }

  help(): Help {
    return PUZZLE_HELP;
  }

  key(key: string): boolean {
    const { phase, solved, index } = this.session.state;
    if (phase !== "solved" || key !== "enter") return this.keys.key(key);
    this.open(nextUnsolved(solved, index));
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
    if (panel) this.drawPanel(frame, panel, view);
    drawFooter(frame, this.app, this.keys.message ?? view.status, view.keys);
  }

  private drawPanel(frame: Frame, area: Rectangle, view: PuzzleView): void {
    const { x, y, width } = area;
    drawHeading(frame, area, view.heading);
    drawChip(frame, x, y + 3, view.color);
    drawParagraph(frame, { x: x + 3, y: y + 3, width: width - 3, height: 2 }, view.task, STYLES.strong);
    frame.text(x, y + 6, view.grade, STYLES.muted);
    frame.text(x, y + 8, view.tally, STYLES.accent);
    view.puzzles.forEach(({ isSolved, isCurrent }, index) => {
      const [left, top] = [x + 2 * (index % PUZZLES_PER_ROW), y + 9 + Math.floor(index / PUZZLES_PER_ROW)];
      frame.text(left, top, isSolved ? "*" : ".", isCurrent ? STYLES.lit : isSolved ? STYLES.accent : STYLES.muted);
      frame.target({ x: left, y: top, width: 2, height: 1 }, () => this.open(index));
    });
  }

  private study(): void {
    const { cursor: { game }, index } = this.session.state;
    openStudy(this.app, treeOf(game), { title: STUDY_NAMES.puzzle(index), at: Infinity });
  }

  private open(index: number): void {
    const { solved } = this.session.state;
    this.app.replace((app) => new PuzzleScreen(app, (index + PUZZLES.length) % PUZZLES.length, solved));
  }
}
