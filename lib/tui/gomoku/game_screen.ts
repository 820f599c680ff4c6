import { DEFAULT_LEVEL, type Limits } from "../../gomoku/advisor.ts";
import type { Point } from "../../gomoku/board.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import type { Autosave } from "../../play/game_store.ts";
import { type GomokuChoice, type GomokuPlay, hintShown, keyboardActor, startAgain } from "../../play/gomoku/game.ts";
import { type GomokuSession, gomokuSession } from "../../play/gomoku/game_session.ts";
import { writeRecordFile } from "../../play/gomoku/record_file.ts";
import { playOn } from "../../play/gomoku/review_walk.ts";
import { recordOf } from "../../present/gomoku/game.ts";
import { type Confirmable, fileQuestion, gameHelp, gameView, questionBefore } from "../../present/gomoku/game_view.ts";
import type { Help } from "../../present/message.ts";
import type { App, Screen } from "../app.ts";
import type { Frame } from "../frame.ts";
import { drawFooter } from "../widgets.ts";
import { BoardKeys, type Commands } from "./board_keys.ts";
import { BoardView } from "./board_view.ts";
import { drawGamePanel } from "./game_panel.ts";
import { ReviewScreen } from "./review_screen.ts";

const CLOCK_TICK_MS = 100;
/** Two bots would otherwise finish before anyone could look. */
const WATCHED_MOVE_MS = 250;

export class GomokuScreen implements Screen {
  private readonly session: GomokuSession;
  private readonly board: BoardView;
  private readonly keys: BoardKeys;
  private readonly toggles = { showsNumbers: false, showsEvaluation: false };
  private stopClock = (): void => {};

  /** Without `autosave` it is a new game. */
  constructor(private readonly app: App, start: GomokuPlay, autosave?: Autosave) {
    const session = this.session = gomokuSession(app.services, start, { autosave, watchedMoveMs: WATCHED_MOVE_MS });
    const play = (point: Point): void => {
      this.keys.reset();
      session.dispatch({ type: "move", actor: keyboardActor(session.state), point });
    };
    this.board = new BoardView(start.cursor.game, play);
    this.keys = new BoardKeys(this.board, this.commands(), play);
    session.onChange((state, before) => this.follow(state, before));
    app.watch(session);
  }

  help(): Help {
    return gameHelp(this.session.state);
  }

  key(key: string): boolean {
    return this.keys.key(key);
  }

  wheel(right: number, down: number): void {
    this.board.wheel(right, down);
  }

  close(): void {
    this.stopClock();
    this.session.close();
  }

  draw(frame: Frame): void {
    const view = gameView(this.session.state, { ...this.toggles, thinkingMs: this.session.busyMs });
    const panel = this.board.draw(frame, view.board);
    if (panel) drawGamePanel(frame, panel, view, this.board);
    drawFooter(frame, this.app, this.keys.message ?? (panel ? view.status : view.statusAlone), view.keys);
    this.stopClock();
    if (view.thinking) this.stopClock = this.app.after(CLOCK_TICK_MS, () => {});
  }

  private follow(state: GomokuPlay, before: GomokuPlay): void {
    const { game } = state.cursor;
    const [last, hint] = [game.moves.at(-1), hintShown(state)];
    // A human's own move is in view already, and scrolling under the pointer would send the next click astray.
    if (game !== before.cursor.game && last && !this.board.viewport.has(last)) this.board.show(last);
    if (hint && hint !== before.hint) this.board.show(hint);
  }

  private commands(): Commands {
    const { app, session, toggles } = this;
    const { host } = app.services;
    const action = (type: Exclude<GomokuChoice, "move">) => ({ type, actor: keyboardActor(session.state) });
    const confirmed = (step: Confirmable, onAnswer: () => void) => (): void => {
      const question = questionBefore(session.state, step);
      if (question) this.keys.prompt = { question, onAnswer };
      else onAnswer();
    };
    const toggle = (name: keyof typeof toggles) => (): () => void => {
      toggles[name] = !toggles[name];
      return () => toggles[name] = !toggles[name];
    };
    const write = (path: string): void =>
      void session.dispatch({ type: "filed", result: writeRecordFile(host, recordOf(session.state), path) });
    return {
      "u": () => session.dispatchTentatively(action("undo")),
      "r": () => session.dispatchTentatively(action("redo")),
      "t": () => void session.dispatch(action("hint")),
      "m": () => session.hurry(),
      "s": confirmed("swap", () => session.dispatch(action("swap"))),
      "x": confirmed("resign", () => session.dispatch(action("resign"))),
      "n": confirmed(
        "new",
        () => app.replace(() => new GomokuScreen(app, startAgain(session.state, host.randomSeed()))),
      ),
      "v": confirmed("review", () => {
        session.dispatch(action("review"));
        app.push(() => openReview(app, recordOf(session.state), { level: session.state.level }));
      }),
      "#": toggle("showsNumbers"),
      "e": toggle("showsEvaluation"),
      "w": () => void (this.keys.prompt = { ...fileQuestion(session.state), onAnswer: write }),
    };
  }
}

/** A review, from any position of which a game against the bot at that level can begin. */
export function openReview(
  app: App,
  record: GameTree,
  { limits, level = DEFAULT_LEVEL }: { limits?: Limits; level?: number },
): Screen {
  return new ReviewScreen(app, record, limits, (walk) => {
    app.push(() => new GomokuScreen(app, playOn(walk, level, app.services.host.randomSeed())));
  });
}
