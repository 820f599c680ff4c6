import type { Point } from "../gomoku/board.ts";
import {
  describeTask,
  nextUnsolved,
  type PuzzleAction,
  puzzleMachine,
  type PuzzlePlay,
  PUZZLES,
  startPuzzle,
} from "../play/puzzle.ts";
import { Session } from "../play/session.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import { table } from "../text.ts";
import type { App, Screen } from "./app.ts";
import { BOARD_KEYS_HELP, BoardKeys } from "./board_keys.ts";
import { BoardView } from "./board_view.ts";
import type { Frame, Rectangle } from "./frame.ts";
import { noticeMessage, pictureOf } from "./game_picture.ts";
import { drawTitle } from "./gomoku_panel.ts";
import { pageScreen } from "./page_screen.ts";
import { drawChip } from "./squares.ts";
import { STYLES } from "./style.ts";
import { drawFooter, drawParagraph } from "./widgets.ts";

const HELP = [...BOARD_KEYS_HELP, ["t", "hint"], ["u", "start the puzzle again"], [
  "<  >",
  "the previous or next puzzle",
], ["Esc  q", "back, quit"]];
const ABOUT = "Any move that provably still wins is accepted. The bot defends as long as it can.";
const PUZZLES_PER_ROW = 15;

export class PuzzleScreen implements Screen {
  private readonly session: Session<PuzzlePlay, PuzzleAction>;
  private readonly view: BoardView;
  private readonly keys: BoardKeys;

  constructor(
    private readonly app: App,
    private readonly index: number,
    private readonly solved = app.surroundings.store.solvedPuzzles(),
  ) {
    const start = startPuzzle(PUZZLES[index]);
    const { settings, moves } = start.game;
    const play = (point: Point): void => this.session.dispatch({ type: "move", point });
    this.view = new BoardView(settings, moves.at(-1)!, play);
    this.keys = new BoardKeys(this.view, settings, {
      "t": () => this.session.dispatch({ type: "hint" }),
      "u": () => this.session.dispatch({ type: "restart" }),
      "<": () => this.open(index - 1),
      ">": () => this.open(index + 1),
      "?": () => app.push(() => pageScreen(app, ["Puzzle keys", ...table(HELP, "ll"), "", ABOUT])),
    }, play);
    this.session = new Session(
      start,
      puzzleMachine(app.surroundings.advisor),
      ({ phase, puzzle, game, hint }, before) => {
        if (phase === "solved" && !solved.has(puzzle.id)) app.surroundings.store.markSolved(puzzle.id);
        if (phase === "solved") solved.add(puzzle.id);
        if (game !== before.game || hint) this.view.show(hint ?? game.moves.at(-1)!);
        app.invalidate();
      },
    );
    app.watch(this.session.failed);
  }

  key(key: string): boolean {
    if (this.session.state.phase !== "solved" || key !== "enter") return this.keys.key(key);
    this.open(nextUnsolved(this.solved, this.index));
    return true;
  }

  wheel(right: number, down: number): void {
    this.view.wheel(right, down);
  }

  close(): void {
    this.session.close();
  }

  draw(frame: Frame): void {
    const { state } = this.session;
    const { game, phase, hint, notice } = state;
    const panel = this.view.draw(frame, pictureOf(game, { isPlayable: phase === "solving", notice, hint }));
    if (panel) this.drawPanel(frame, panel, state);
    const status = hint ? `Hint: ${formatPoint(hint)}` : this.session.isBusy ? "Thinking..." : describeTask(state);
    const keys = phase === "solved" ? [["Enter", "next puzzle"]] as const : [["t", "hint"], ["u", "again"]] as const;
    const message = this.keys.message ?? noticeMessage(notice) ?? { text: status };
    drawFooter(frame, this.app, message, [...keys, ["<", "previous"], [">", "next"], ["?", "help"], ["q", "quit"]]);
  }

  private drawPanel(frame: Frame, area: Rectangle, state: PuzzlePlay): void {
    const { x, y, width } = area;
    const { solved } = this;
    drawTitle(frame, area, `PUZZLE ${this.index + 1}`, state.game);
    drawChip(frame, x, y + 3, state.start.turn);
    drawParagraph(frame, { x: x + 3, y: y + 3, width: width - 3, height: 2 }, {
      text: describeTask(state),
      style: STYLES.strong,
    });
    frame.text(x, y + 6, `Grade: ${state.puzzle.grade}`, STYLES.muted);
    frame.text(
      x,
      y + 8,
      `Solved ${PUZZLES.filter(({ id }) => solved.has(id)).length} of ${PUZZLES.length}`,
      STYLES.accent,
    );
    PUZZLES.forEach(({ id }, index) => {
      const place = {
        x: x + 2 * (index % PUZZLES_PER_ROW),
        y: y + 9 + Math.floor(index / PUZZLES_PER_ROW),
        width: 2,
        height: 1,
      };
      frame.text(
        place.x,
        place.y,
        solved.has(id) ? "*" : ".",
        index === this.index ? STYLES.lit : solved.has(id) ? STYLES.accent : STYLES.muted,
      );
      frame.target(place, () => this.open(index));
    });
  }

  private open(index: number): void {
    this.app.replace((app) => new PuzzleScreen(app, (index + PUZZLES.length) % PUZZLES.length, this.solved));
  }
}
