import type { Point } from "../../gomoku/board.ts";
import { stonesOf } from "../../gomoku/game.ts";
import { unquoted } from "../../play/gomoku/record_file.ts";
import { playOnFrom, positionShown, type Study } from "../../play/gomoku/study.ts";
import type { StudyAction } from "../../play/gomoku/study_actions.ts";
import {
  isAside,
  itemAt,
  nextJudgment,
  nextLine,
  nextShape,
  toggledQuestion,
  typedMoves,
} from "../../play/gomoku/study_choices.ts";
import { cursorOf } from "../../play/gomoku/study_edits.ts";
import { fromShown } from "../../play/gomoku/study_orientation.ts";
import { formatPosition } from "../../play/gomoku/study_position.ts";
import {
  type KeptStudy,
  type StudyOptions,
  type StudySession,
  studySession,
  writeStudy,
} from "../../play/gomoku/study_session.ts";
import { PLAY_ON_QUESTION } from "../../present/gomoku/review_view.ts";
import {
  askToReplace,
  COMMENT_TITLE,
  describeCopied,
  STUDY_QUESTIONS,
  studyFileQuestion,
  studyHelp,
} from "../../present/gomoku/study_keys.ts";
import { commentOf, greeting, ORIGINAL_HINTS, shown } from "../../present/gomoku/study_phrases.ts";
import { studyView } from "../../present/gomoku/study_view.ts";
import type { Help, Message } from "../../present/message.ts";
import type { App, Screen } from "../app.ts";
import type { Frame } from "../frame.ts";
import { pageScreen } from "../page_screen.ts";
import { drawFooter } from "../widgets.ts";
import { BoardKeys, type Commands } from "./board_keys.ts";
import { BoardView } from "./board_view.ts";
import { GomokuScreen } from "./game_screen.ts";
import { listExploredGames, openStudy } from "./open_study.ts";
import { drawStudyPanel } from "./study_panel.ts";

/** The keys that always send the same action. */
const ACTIONS: Record<string, StudyAction> = {
  ...Object.fromEntries([",", "<", "backspace"].map((key) => [key, { type: "step", by: -1 }])),
  ...Object.fromEntries([".", ">"].map((key) => [key, { type: "step", by: 1 }])),
  "home": { type: "go", count: 0 },
  "end": { type: "go", count: Infinity },
  "[": { type: "sibling", by: -1 },
  "]": { type: "sibling", by: 1 },
  "{": { type: "chapter", by: -1 },
  "}": { type: "chapter", by: 1 },
  "^": { type: "promote" },
  "x": { type: "delete" },
  "u": { type: "undo" },
  "i": { type: "keep" },
  "e": { type: "engine" },
  "o": { type: "explorer" },
  "s": { type: "edit" },
  "r": { type: "turn" },
  "|": { type: "mirror" },
};

/** These come first while the editor is open. */
const EDITOR_ACTIONS: Record<string, StudyAction> = {
  "tab": { type: "color" },
  "t": { type: "side" },
  "x": { type: "clear" },
  "s": { type: "done" },
};

export class StudyScreen implements Screen {
  private readonly session: StudySession;
  private readonly board: BoardView;
  private readonly keys: BoardKeys;
  private showsNumbers = false;
  /** Shown until the next key or move. */
  private said: Message | undefined;

  constructor(private readonly app: App, kept: KeptStudy, private readonly options: StudyOptions) {
    const session = this.session = studySession(app.services, kept, options);
    const pick = (point: Point): void =>
      this.act(session.state.editor ? { type: "put", points: [point] } : { type: "play", moves: [point] });
    this.board = new BoardView(positionShown(session.state), pick);
    this.keys = new BoardKeys(
      app,
      this.board,
      this.commands(),
      pick,
      (text) => this.act(typedMoves(session.state, text)),
    );
    this.said = greeting(session.state, ORIGINAL_HINTS.key, options.notes);
    session.onChange((state, before) => this.follow(state, before));
    app.watch(session);
  }

  help(): Help {
    return studyHelp(this.session.state);
  }

  key(key: string): boolean {
    this.said = undefined;
    return this.keys.key(key);
  }

  /** Pasted text is part of an answer, or else a position. Its letters are never commands. */
  paste(text: string): void {
    if (this.keys.prompt?.text === undefined) this.act({ type: "paste", text });
    else this.keys.paste(text);
  }

  /** Where there is nothing to scroll, the wheel steps through the moves. */
  wheel(right: number, down: number): void {
    if (this.board.viewport.isPartial) this.board.wheel(right, down);
    else if (down !== 0 && !this.keys.prompt) this.act({ type: "step", by: down });
  }

  cover(): void {
    this.session.dispatch({ type: "pause" });
  }

  reopen(): void {
    this.session.dispatch({ type: "resume" });
  }

  close(): void {
    this.session.close();
  }

  draw(frame: Frame): void {
    const view = studyView(this.session.state, this.showsNumbers);
    const panel = this.board.draw(frame, view.board);
    if (panel) drawStudyPanel(frame, panel, view, this.board, (action) => this.act(action));
    drawFooter(frame, this.app, this.keys.message ?? this.said ?? (panel ? view.status : view.statusAlone), view.keys);
  }

  private act(action: StudyAction): void {
    this.keys.reset();
    this.said = undefined;
    this.session.dispatch(action);
  }

  private follow(state: Study, before: Study): void {
    const { board } = this;
    const game = positionShown(state);
    if (state.orientation !== before.orientation) {
      const own = fromShown(board.cursor, cursorOf(state).game.settings, before.orientation);
      return board.turnTo(game.settings, shown(state, own));
    }
    const isMoved = (state.preview ?? cursorOf(state)).game !== (before.preview ?? cursorOf(before)).game;
    const last = isMoved && (game.moves.at(-1) ?? stonesOf(game).at(-1));
    if (last && !board.viewport.has(last)) board.show(last);
  }

  private commands(): Commands {
    const { app, session } = this;
    const send = (choose: (study: Study) => StudyAction) => () => session.dispatchTentatively(choose(session.state));
    const ask = (question: string, text: string, answer: (text: string) => StudyAction, mayBeEmpty = true): void =>
      void (this.keys.prompt = {
        question,
        text,
        isLong: true,
        mayBeEmpty,
        onAnswer: (text) => this.act(answer(text)),
      });
    // What cannot be noted is refused before it is typed.
    const note = (
      question: string,
      text: string | undefined,
      answer: (text: string, seen: Study) => StudyAction,
    ): void => {
      const seen = session.state;
      if (seen.editor || seen.preview) this.act(answer("", seen));
      else ask(question, text ?? "", (text) => answer(text, seen));
    };
    const commands: Commands = {
      ...Object.fromEntries(Object.entries(ACTIONS).map(([key, action]) => [key, send(() => action)])),
      "escape": () => isAside(session.state) && this.act({ type: "leave" }),
      "tab": send(nextLine),
      "t": send((study) => toggledQuestion(study, "threat")),
      "d": send((study) => toggledQuestion(study, "defences")),
      "!": send(nextJudgment),
      "*": send((study) => nextShape(study, this.board.cursor)),
      "c": () =>
        note(
          STUDY_QUESTIONS.comment,
          cursorOf(session.state).node.comment?.concat(" "),
          (text, seen) => ({ type: "comment", text, seen }),
        ),
      '"': () => {
        const point = this.board.cursor;
        const old = itemAt(session.state, cursorOf(session.state).node.labels, point);
        note(STUDY_QUESTIONS.label, old?.text, (text, seen) => ({ type: "label", point, text, seen }));
      },
      "~": () => {
        const blocks = commentOf(session.state);
        if (blocks.length > 0) app.push(() => pageScreen(app, { title: COMMENT_TITLE, blocks }));
      },
      "v": () => ask(STUDY_QUESTIONS.paste, "", (text) => ({ type: "paste", text }), false),
      "y": () => this.copy(),
      "w": () =>
        void (this.keys.prompt = { ...studyFileQuestion(session.state), onAnswer: (path) => this.write(path) }),
      "p": () => void (this.keys.prompt = { question: PLAY_ON_QUESTION, onAnswer: () => this.playOn() }),
      "&": () => {
        const { journal, title } = session.state;
        const { level, threads } = this.options;
        openStudy(app, journal.contents.tree, { title, isFresh: true, level, threads });
      },
      "@": () => listExploredGames(app, session, this.options),
      "#": () => void (this.showsNumbers = !this.showsNumbers),
    };
    const editing = Object.entries(EDITOR_ACTIONS).map(([key, action]) => [
      key,
      () => session.state.editor ? session.dispatchTentatively(action) : commands[key](),
    ]);
    return { ...commands, ...Object.fromEntries(editing) };
  }

  private copy(): void {
    const text = formatPosition(positionShown(this.session.state));
    if (text !== "") this.app.copy(text);
    this.said = { text: describeCopied(text), tone: "notable" };
  }

  private write(path: string, mayReplace = false): void {
    const filed = writeStudy(this.app.services.host, this.session.state, path, mayReplace);
    if (filed) this.act(filed);
    else this.keys.prompt = { question: askToReplace(unquoted(path)), onAnswer: () => this.write(path, true) };
  }

  private playOn(): void {
    const { app } = this;
    const game = playOnFrom(this.session.state, app.services.host.randomSeed(), this.options.level);
    if ("code" in game) this.act({ type: "refused", refusal: game });
    else app.push(() => new GomokuScreen(app, game));
  }
}
