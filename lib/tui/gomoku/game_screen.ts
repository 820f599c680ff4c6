import type { Point } from "../../gomoku/board.ts";
import { parseStep } from "../../gomoku/opening/notation.ts";
import type { OpeningStep } from "../../gomoku/opening/opening.ts";
import type { Autosave } from "../../play/game_store.ts";
import {
  decisionOf,
  type GomokuPlay,
  hintShown,
  isBotsTurn,
  isReviewHelp,
  keyboardActor,
  slipShown,
  startAgain,
} from "../../play/gomoku/game.ts";
import { type GomokuSession, gomokuSession } from "../../play/gomoku/game_session.ts";
import { type BareChoice, keyboardAction } from "../../play/gomoku/game_update.ts";
import { recordOf } from "../../play/gomoku/game_record.ts";
import { commandsByKey, type KeyedCommand } from "../../present/gomoku/game_commands.ts";
import {
  type Confirmable,
  DECLARE_QUESTION,
  fileQuestion,
  gameHelp,
  questionBefore,
} from "../../present/gomoku/game_keys.ts";
import { gameView } from "../../present/gomoku/game_view.ts";
import { studyOfGame } from "../../present/gomoku/study_links.ts";
import type { Help } from "../../present/message.ts";
import type { App, Screen } from "../app.ts";
import type { Frame } from "../frame.ts";
import { drawFooter } from "../widgets.ts";
import { BoardKeys, type Commands } from "./board_keys.ts";
import { BoardView } from "./board_view.ts";
import { drawGamePanel } from "./game_panel.ts";
import { openStudy } from "./to_study.ts";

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
    this.keys = new BoardKeys(app, this.board, this.commands(), play);
    session.onChange((state, before) => this.follow(state, before));
    app.watch(session);
  }

  help(): Help {
    return gameHelp(this.session.state);
  }

  key(key: string): boolean {
    if (this.keys.prompt || this.humansDecision?.kind !== "declare" || !/^(\d|enter)$/.test(key)) {
      return this.keys.key(key);
    }
    const onAnswer = (text: string): void =>
      void this.take(parseStep(`declare ${text}`) ?? { type: "declare", count: NaN });
    this.keys.reset();
    this.keys.prompt = { question: DECLARE_QUESTION, text: key === "enter" ? "" : key, onAnswer };
    return true;
  }

  paste(text: string): void {
    this.keys.paste(text, (tree, title) => {
      this.session.dispatch(keyboardAction(this.session.state, "review"));
      openStudy(this.app, tree, { title, at: Infinity });
    }, isReviewHelp(this.session.state));
  }

  cover(): void {
    this.session.dispatch({ type: "pause" });
  }

  reopen(): void {
    this.session.dispatch({ type: "resume" });
  }

  wheel(right: number, down: number): void {
    this.board.wheel(right, down);
  }

  close(): void {
    this.stopClock();
    this.session.close();
  }

  draw(frame: Frame): void {
    const { state, busyMs } = this.session;
    const view = gameView(state, { ...this.toggles, thinkingMs: busyMs, now: performance.now() });
    const panel = this.board.draw(frame, view.board);
    if (panel) drawGamePanel(frame, panel, view, this.board);
    drawFooter(frame, this.app, this.keys.message ?? (panel ? view.status : view.statusAlone), view.keys);
    this.stopClock();
    if (view.thinking || state.clock?.running) this.stopClock = this.app.after(CLOCK_TICK_MS, () => {});
  }

  private get humansDecision(): ReturnType<typeof decisionOf> {
    return isBotsTurn(this.session.state) ? null : decisionOf(this.session.state);
  }

  /** Returns the way to take the step back. */
  private take(step: OpeningStep): () => void {
    return this.session.dispatchTentatively({ type: "step", actor: keyboardActor(this.session.state), step });
  }

  private follow(state: GomokuPlay, before: GomokuPlay): void {
    const { game } = state.cursor;
    const [last, hint] = [game.moves.at(-1), hintShown(state)];
    // A human's own move is in view already, and scrolling under the pointer would send the next click astray.
    if (game !== before.cursor.game && last && !this.board.viewport.has(last)) this.board.show(last);
    if (hint?.type === "place" && hint !== before.hint) this.board.show(hint.point);
    const slip = slipShown(state);
    if (slip && slip !== slipShown(before)) this.board.show(slip.move);
  }

  private commands(): Commands {
    const { app, session, toggles } = this;
    const { host } = app.services;
    const action = (type: BareChoice) => keyboardAction(session.state, type);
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
      app.load(import("../../play/gomoku/record_file.ts"), ({ writeRecordFile }) => {
        session.dispatch({ type: "filed", result: writeRecordFile(host, recordOf(session.state), path) });
      });
    const again = (level?: number): void =>
      app.replace(() => new GomokuScreen(app, startAgain(session.state, host.randomSeed(), level)));
    const tentative = (type: BareChoice) => () => session.dispatchTentatively(action(type));
    const final = (type: BareChoice) => (): void => void session.dispatch(action(type));
    const deeds: Record<KeyedCommand, Commands[string]> = {
      "swap": () => this.take({ type: "swap" }),
      "stay": () => this.take({ type: "stay" }),
      "more": () => this.take({ type: "more" }),
      "pass": confirmed("pass", final("pass")),
      "draw": confirmed("draw", final("draw")),
      "accept": final("draw"),
      "decline": final("decline"),
      "undo": tentative("undo"),
      "redo": tentative("redo"),
      "hint": final("hint"),
      "hurry": () => session.hurry(),
      "coach": tentative("coach"),
      "play-on": tentative("play-on"),
      "why": final("why"),
      "retry": final("retry"),
      "sides": confirmed("sides", final("sides")),
      "resign": confirmed("resign", final("resign")),
      "new": confirmed("new", () => again()),
      "level": () => again(session.state.suggestion!.level),
      "review": confirmed("review", () => {
        session.dispatch(action("review"));
        const [record, { level }] = [recordOf(session.state), session.state];
        app.load(
          import("./open_review.ts"),
          ({ openReview }) => app.push(() => openReview(app, record, { level, id: session.id })),
        );
      }),
      "study": confirmed("study", () => {
        session.dispatch(action("review"));
        openStudy(app, recordOf(session.state), studyOfGame(session));
      }),
      "numbers": toggle("showsNumbers"),
      "evaluation": toggle("showsEvaluation"),
      "write": () => void (this.keys.prompt = { ...fileQuestion(session.state), onAnswer: write }),
    };
    const press = (key: string) => (): ReturnType<Commands[string]> => {
      const command = commandsByKey(session.state)[key];
      return command !== undefined && deeds[command]();
    };
    return Object.fromEntries(Object.keys(commandsByKey(session.state)).map((key) => [key, press(key)]));
  }
}
