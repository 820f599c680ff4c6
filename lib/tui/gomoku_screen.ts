import { DEFAULT_LEVEL, type Limits } from "../gomoku/advisor.ts";
import type { Point } from "../gomoku/board.ts";
import { createGame, stonesOf } from "../gomoku/game.ts";
import {
  describeEnd,
  type GomokuAction,
  type GomokuPlay,
  isBotsTurn,
  outcomeOf,
  recordOf,
  startGomoku,
} from "../play/gomoku.ts";
import { DEFAULT_MOVE_MS, gomokuMachine } from "../play/gomoku_machine.ts";
import { REVIEW_MS_PER_MOVE } from "../play/review.ts";
import { Session } from "../play/session.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import type { GameTree } from "../gomoku/tree.ts";
import { fitsSgf } from "../records/sgf_writer.ts";
import { describeRules } from "../gomoku/wording.ts";
import type { Autosave } from "../store/store.ts";
import { saveToFile } from "../surroundings.ts";
import { capitalized, table } from "../text.ts";
import type { App, Screen } from "./app.ts";
import { BOARD_KEYS_HELP, BoardKeys, type Commands } from "./board_keys.ts";
import { BoardView, startingPoint } from "./board_view.ts";
import type { Frame } from "./frame.ts";
import { noticeMessage, pictureOf } from "./game_picture.ts";
import { describeThinking, drawGomokuPanel } from "./gomoku_panel.ts";
import { pageScreen } from "./page_screen.ts";
import { ReviewScreen } from "./review_screen.ts";
import { STYLES } from "./style.ts";
import { drawFooter, type KeyHint, type Message } from "./widgets.ts";

const CLOCK_TICK_MS = 100;
/** Two bots would otherwise finish before anyone could look. */
const WATCHED_MOVE_MS = 250;

const HELP = [
  ...BOARD_KEYS_HELP,
  ["u  r", "undo, redo"],
  ["t", "hint"],
  ["m", "make the bot move now"],
  ["s", "swap sides"],
  ["x", "resign"],
  ["n", "new game; this one stays in the menu"],
  ["#  e", "show move numbers, the bot's evaluation"],
  ["v", "review the game"],
  ["w", "write the game to a file"],
  ["Esc  q", "back to the menu, quit; the game is saved as you play"],
];

const PLAYING_KEYS: KeyHint[] = [["u", "undo"], ["r", "redo"], ["t", "hint"], ["s", "swap"], ["x", "resign"], [
  "n",
  "new",
], ["#", "numbers"]];
const THINKING_KEYS: KeyHint[] = [["m", "move now"], ["u", "undo"], ["s", "swap"], ["e", "evaluation"]];
const ENDED_KEYS: KeyHint[] = [["v", "review"], ["n", "new game"], ["u", "undo"], ["w", "write"], ["Esc", "menu"]];

export class GomokuScreen implements Screen {
  private readonly session: Session<GomokuPlay, GomokuAction>;
  private readonly view: BoardView;
  private readonly keys: BoardKeys;
  private readonly autosave: Autosave;
  private readonly shows = { numbers: false, evaluation: false };
  private thinkingSince = performance.now();
  private stopClock = (): void => {};

  /** Without `autosave` it is a new game. */
  constructor(private readonly app: App, start: GomokuPlay, autosave?: Autosave) {
    const { settings } = start.game;
    const { advisor, store } = app.surroundings;
    const play = (point: Point): void => {
      this.keys.reset();
      this.session.dispatch({ type: "move", point });
    };
    this.autosave = autosave ?? store.begin({ kind: "gomoku", state: start });
    this.view = new BoardView(settings, startingPoint(settings, stonesOf(start.game).at(-1)), play);
    this.keys = new BoardKeys(this.view, settings, this.commands(), play);
    this.session = new Session(
      start,
      gomokuMachine(advisor, WATCHED_MOVE_MS),
      (state, before) => this.onChange(state, before),
    );
    app.watch(this.session.failed);
  }

  key(key: string): boolean {
    return this.keys.key(key);
  }

  wheel(right: number, down: number): void {
    this.view.wheel(right, down);
  }

  close(): void {
    this.stopClock();
    this.session.close();
    this.autosave.close();
  }

  draw(frame: Frame): void {
    const { session, view, shows } = this;
    const { state } = session;
    const { game, notice } = state;
    const isOver = outcomeOf(state) !== null;
    const hint = state.hint === "wanted" ? null : state.hint;
    const thinkingMs = session.isBusy ? performance.now() - this.thinkingSince : undefined;
    const picture = pictureOf(game, {
      isPlayable: !isOver && !isBotsTurn(state),
      notice,
      hint,
      numbered: shows.numbers ? game.moves : [],
    });
    const panel = view.draw(frame, picture);
    if (panel) drawGomokuPanel(frame, panel, state, { view, thinkingMs, showsEvaluation: shows.evaluation });
    const keys = isOver ? ENDED_KEYS : isBotsTurn(state) ? THINKING_KEYS : PLAYING_KEYS;
    const message = this.keys.message ?? this.status(state, panel ? undefined : thinkingMs);
    drawFooter(frame, this.app, message, [...keys, ["?", "help"], ["q", "quit"]]);
    this.stopClock();
    if (session.isBusy) this.stopClock = this.app.after(CLOCK_TICK_MS, () => {});
  }

  private status(state: GomokuPlay, thinkingMs: number | undefined): Message {
    const { game, hint, notice } = state;
    const last = game.moves.at(-1);
    const played = last ? `${capitalized(last.color)} played ${formatPoint(last)}. ` : "";
    const end = describeEnd(state);
    if (end) return { text: `${played}${end} ${notice?.text ?? ""}`.trim(), style: STYLES.gold };
    if (hint && hint !== "wanted") {
      return noticeMessage(notice) ?? { text: `Hint: ${formatPoint(hint)}`, style: STYLES.gold };
    }
    const text = played +
      (thinkingMs === undefined ? `${capitalized(game.turn)} to move.` : describeThinking(state, thinkingMs));
    return noticeMessage(notice) ?? { text };
  }

  private onChange(state: GomokuPlay, before: GomokuPlay): void {
    const { game, hint, seats, resigned, isAssisted } = state;
    if (
      game !== before.game || seats !== before.seats || resigned !== before.resigned || isAssisted !== before.isAssisted
    ) {
      this.autosave.save({ kind: "gomoku", state });
    }
    if (game !== before.game || seats !== before.seats || hint !== before.hint) this.thinkingSince = performance.now();
    const last = game.moves.at(-1);
    // A human's own move is in view already, and scrolling under the pointer would send the next click astray.
    if (game !== before.game && last && !this.view.viewport.has(last)) this.view.show(last);
    if (hint && hint !== "wanted" && hint !== before.hint) this.view.show(hint);
    this.app.invalidate();
  }

  private commands(): Commands {
    const { app } = this;
    const send = (action: GomokuAction): void => this.session.dispatch(action);
    const confirm = (question: string, onAnswer: () => void) => (): void =>
      void (this.keys.prompt = { question, onAnswer });
    const toggle = (name: "numbers" | "evaluation") => (): () => void => {
      this.shows[name] = !this.shows[name];
      return () => this.shows[name] = !this.shows[name];
    };
    const step = (type: "undo" | "redo") => (): () => void => {
      const before = this.session.state;
      send({ type });
      return () => send({ type: "restore", state: before });
    };
    return {
      "u": step("undo"),
      "r": step("redo"),
      "t": () => send({ type: "hint" }),
      "m": () => this.session.hurry(),
      "s": confirm("Swap sides?", () => send({ type: "swap" })),
      "x": confirm("Resign?", () => send({ type: "resign" })),
      "n": () =>
        outcomeOf(this.session.state)
          ? this.startAgain()
          : confirm("Start a new game? This one stays in the menu.", () => this.startAgain())(),
      "#": toggle("numbers"),
      "e": toggle("evaluation"),
      "v": () =>
        outcomeOf(this.session.state)
          ? this.review()
          : confirm("Review the game so far? It counts as help.", () => this.review())(),
      "w": () => {
        const text = fitsSgf(this.session.state.game.settings) ? "game.sgf" : "game.json";
        const onAnswer = (path: string): void =>
          send({ type: "say", ...saveToFile(app.surroundings.host, recordOf(this.session.state), path) });
        this.keys.prompt = { question: "Write to (.sgf, .psq, .txt or .json):", text, onAnswer };
      },
      "?": () => {
        const summary = describeRules(this.session.state.game.settings);
        app.push(() => pageScreen(app, ["Gomoku keys", ...table(HELP, "ll"), "", summary]));
      },
    };
  }

  private startAgain(): void {
    const { state } = this.session;
    const fresh = startGomoku(createGame(state.game.settings), {
      ...state,
      seed: this.app.surroundings.host.randomSeed(),
    });
    this.app.replace((app) => new GomokuScreen(app, fresh));
  }

  private review(): void {
    const { state } = this.session;
    if (!outcomeOf(state)) this.session.dispatch({ type: "restore", state: { ...state, isAssisted: true } });
    this.app.push((app) => openReview(app, recordOf(state), { ms: REVIEW_MS_PER_MOVE }, state.level));
  }
}

/** A review, from any position of which a game against the bot can begin. */
export function openReview(app: App, record: GameTree, limits: Limits, level = DEFAULT_LEVEL): Screen {
  return new ReviewScreen(app, record, limits, (game, human) => {
    const seats = { black: "bot", white: "bot", [human]: "human" } as const;
    const state = startGomoku(game, { seats, level, ms: DEFAULT_MOVE_MS, seed: app.surroundings.host.randomSeed() });
    app.push(() => new GomokuScreen(app, state));
  });
}
