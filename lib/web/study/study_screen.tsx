/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { JSX } from "npm:preact@10.29.6";
import { COLORS, PASS, type Point } from "../../gomoku/board.ts";
import { treeAt } from "../../gomoku/cursor.ts";
import { type GameTree, JUDGMENTS } from "../../gomoku/tree.ts";
import type { ListedGame } from "../../play/collection.ts";
import { downloadOf } from "../../play/gomoku/record_file.ts";
import { playOnFrom, positionShown, type Study } from "../../play/gomoku/study.ts";
import type { StudyAction } from "../../play/gomoku/study_actions.ts";
import {
  itemAt,
  nextJudgment,
  nextLine,
  nextShape,
  toggledQuestion,
  typedMoves,
} from "../../play/gomoku/study_choices.ts";
import { cursorOf } from "../../play/gomoku/study_edits.ts";
import { formatPosition, parsePosition } from "../../play/gomoku/study_position.ts";
import { type KeptStudy, type StudyOptions, type StudySession, studySession } from "../../play/gomoku/study_session.ts";
import { describeCopied, STUDY_QUESTIONS, UNTITLED } from "../../present/gomoku/study_keys.ts";
import { STUDY_TITLE } from "../../present/gomoku/study_links.ts";
import { greeting, noticeMessage, ORIGINAL_HINTS } from "../../present/gomoku/study_phrases.ts";
import { studyView } from "../../present/gomoku/study_view.ts";
import type { Message } from "../../present/message.ts";
import { inPageWords } from "../../present/web/files.ts";
import { describeCopiedMoves, STUDY_WORDS } from "../../present/web/study.ts";
import { FILE_FORMATS } from "../../records/write.ts";
import { printable } from "../../text.ts";
import { Ask } from "../components/dialogs.tsx";
import type { Commands, NamedFile, Screen, Tab, View } from "../screen.ts";
import type { Input } from "../wire.ts";
import { addressOfReview, addressOfStudy } from "./address.ts";
import { DownloadDialog, GamesDialog, MoreDialog, StudyHelp } from "./study_dialogs.tsx";
import { StudyPanel } from "./study_panel.tsx";

/** How the board is left for another study. */
export interface WaysOn {
  study(tree: GameTree, options: StudyOptions): void;
  game(game: ListedGame, options: StudyOptions): void;
  file(file: NamedFile): Promise<void>;
  text(text: string): Promise<void>;
}

type Choice = StudyAction | ((study: Study, input: Input) => StudyAction | undefined);

function wholeNumber(text = ""): number {
  return Math.max(0, parseInt(text) || 0);
}

/** These may be repeated faster than the page is redrawn, as by a key that is held down. */
const REPEATED: Record<string, Choice> = {
  start: { type: "go", count: 0 },
  back: { type: "step", by: -1 },
  on: { type: "step", by: 1 },
  end: { type: "go", count: Infinity },
  previousVariation: { type: "sibling", by: -1 },
  nextVariation: { type: "sibling", by: 1 },
  previousChapter: { type: "chapter", by: -1 },
  nextChapter: { type: "chapter", by: 1 },
  ...Object.fromEntries(
    (["engine", "explorer", "undo", "leave", "turn", "mirror", "edit", "clear", "done"] as const)
      .map((type) => [type, { type }]),
  ),
  cancel: { type: "leave" },
  threat: (study) => toggledQuestion(study, "threat"),
  defences: (study) => toggledQuestion(study, "defences"),
  nextLine,
  nextJudgment,
  color: ({ editor }, { value }) => value === editor?.color ? undefined : { type: "color" },
  side: (_, { value }) => ({ type: "side", turn: COLORS.find((color) => color === value) }),
};

/** These are meant for the position that the player saw. */
const PLACED: Record<string, Choice> = {
  keep: { type: "keep" },
  promote: { type: "promote" },
  delete: { type: "delete" },
  pass: { type: "play", moves: [PASS] },
  play: (study, { value = "" }) => typedMoves(study, value),
  judge: (_, { value }) => ({ type: "judge", judgment: JUDGMENTS.find((judgment) => judgment === value) }),
  line(_, { value = "" }) {
    const [rank, count] = value.split(" ").map(wholeNumber);
    return { type: "line", rank, count };
  },
};

export class StudyScreen implements Screen {
  readonly commands: Commands;
  readonly moves: Commands;
  private readonly session: StudySession;
  private showsNumbers = false;
  /** What choosing a point does, other than play there. */
  private tool: "marking" | "labelling" | undefined;
  /** These two last until the next command. */
  private said: Message | undefined;
  private dialog: (() => JSX.Element) | undefined;
  /** Takes the text of the dialog that asks for one. */
  private onAnswer: ((text: string) => unknown) | undefined;

  constructor(
    private readonly tab: Tab,
    private readonly kept: KeptStudy,
    private readonly options: StudyOptions,
    private readonly ways: WaysOn,
  ) {
    this.session = studySession(tab.services, kept, { ...options, isOnline: tab.isOnline });
    this.said = greeting(this.session.state, ORIGINAL_HINTS.button, options.notes);
    tab.watch(this.session);
    this.commands = this.calmly(REPEATED, this.otherCommands());
    this.moves = this.calmly(PLACED, {
      point: ({ point }) => this.pick(point!),
      go: ({ value = "" }) => this.go(value),
    });
  }

  position(): readonly unknown[] {
    const { state } = this.session;
    return [cursorOf(state).game, state.preview, state.editor === null, state.orientation];
  }

  view(): View {
    const { tool, session: { state: study } } = this;
    const view = studyView(study, this.showsNumbers);
    const status = this.said ?? (tool && !study.notice ? { text: STUDY_WORDS[tool], tone: "notable" } : view.status);
    return {
      title: study.title === UNTITLED ? STUDY_TITLE : printable(study.title),
      address: addressOfStudy(this.kept.id, study, this.options.level),
      regions: {
        main: (
          <>
            <StudyPanel {...{ study, view, status }} isMarking={tool !== undefined} />
            {this.dialog?.()}
          </>
        ),
      },
      board: view.board,
      ghost: tool ? null : study.editor?.color ?? (view.board.game.outcome ? null : view.board.game.turn),
      announcement: status.text,
    };
  }

  upload(file: NamedFile): Promise<void> {
    return this.ways.file(file);
  }

  close(): void {
    this.session.close();
  }

  /** Every command first puts away the dialog, and what was said. */
  private calmly(choices: Record<string, Choice>, others: Commands): Commands {
    const chosen = Object.entries(choices).map(([name, choice]): [string, Commands[string]] => [name, (input) => {
      const action = typeof choice === "function" ? choice(this.session.state, input) : choice;
      if (action) this.act(action);
    }]);
    return Object.fromEntries([...chosen, ...Object.entries(others)].map(([name, command]) => [name, (input: Input) => {
      this.said = this.dialog = undefined;
      return command(input);
    }]));
  }

  private act(action: StudyAction): void {
    this.session.dispatch(action);
    if (this.session.state.editor || this.session.state.preview) this.tool = undefined;
  }

  private otherCommands(): Commands {
    const { session } = this;
    const open = (dialog: () => JSX.Element) => () => void (this.dialog = dialog);
    return {
      close() {},
      answer: ({ fields }) => this.onAnswer?.(fields?.text ?? ""),
      more: open(() => <MoreDialog study={session.state} showsNumbers={this.showsNumbers} />),
      help: open(() => <StudyHelp study={session.state} />),
      games: open(() => <GamesDialog study={session.state} />),
      askFormat: open(() => <DownloadDialog />),
      numbers: () => this.showsNumbers = !this.showsNumbers,
      markPoints: () => this.noting(() => this.tool = this.tool === "marking" ? undefined : "marking"),
      labelPoints: () => this.noting(() => this.tool = this.tool === "labelling" ? undefined : "labelling"),
      stopMarking: () => this.tool = undefined,
      askComment: () =>
        this.noting(() => {
          const seen = session.state;
          const { comment } = cursorOf(seen).node;
          this.ask(STUDY_QUESTIONS.comment, comment, (text) => this.act({ type: "comment", text, seen }), true);
        }),
      askMoves: () => this.ask(STUDY_QUESTIONS.paste, "", (text) => this.paste(text), true),
      paste: ({ value = "" }) => this.paste(value),
      copy: () => this.copy(),
      download: ({ value }) => this.download(value),
      playOn: () => this.playOn(),
      review: () => this.tab.go(addressOfReview(this.kept.id, session.state)),
      original: () =>
        this.ways.study(session.state.journal.contents.tree, { title: session.state.title, isFresh: true }),
      game: ({ value }) => this.openExplored(wholeNumber(value)),
    };
  }

  /** What cannot be noted is refused before it is typed. */
  private noting(begin: () => unknown): void {
    const { editor, preview } = this.session.state;
    if (editor || preview) this.act({ type: "comment", text: "" });
    else begin();
  }

  private ask(question: string, text = "", onAnswer: (text: string) => unknown, isLong = false): void {
    this.onAnswer = (answer) => (this.onAnswer = undefined, onAnswer(answer));
    this.dialog = () => <Ask question={{ question, text }} command="answer" cancel="close" isLong={isLong} />;
  }

  private pick(point: Point): void {
    const { state } = this.session;
    if (this.tool === "marking") this.act(nextShape(state, point));
    else if (this.tool === "labelling") {
      const old = itemAt(state, cursorOf(state).node.labels, point);
      this.ask(STUDY_QUESTIONS.label, old?.text, (text) => this.act({ type: "label", point, text, seen: state }));
    } else this.act(state.editor ? { type: "put", points: [point] } : { type: "play", moves: [point] });
  }

  /** A move's number, and then for one in a branch the number and the name of the branch's first move. */
  private go(place: string): void {
    const [count, fork, move] = place.split(" ");
    if (move) {
      this.act({ type: "go", count: wholeNumber(fork) - 1 });
      this.act(typedMoves(this.session.state, move));
    }
    this.act({ type: "go", count: wholeNumber(count) });
  }

  /** A position is gone to in this study, and a whole record opens as another. */
  private async paste(text: string): Promise<void> {
    if (typeof parsePosition(text) === "string") await this.ways.text(text);
    else this.act({ type: "paste", text });
  }

  private copy(): void {
    const text = formatPosition(positionShown(this.session.state));
    if (text !== "") this.tab.copy(text);
    this.said = { text: text === "" ? describeCopied(text) : describeCopiedMoves(text), tone: "notable" };
  }

  private download(wanted?: string): void {
    const format = FILE_FORMATS.find((format) => format === wanted);
    if (!format) return;
    const { state } = this.session;
    const { file, result } = downloadOf(treeAt(cursorOf(state)), state.title, format);
    if (file) this.tab.download(file);
    const { text, tone } = noticeMessage(state, { kind: "file", result });
    this.said = { text: inPageWords(text), tone };
  }

  private playOn(): void {
    const { tab } = this;
    const state = playOnFrom(this.session.state, tab.services.host.randomSeed(), this.options.level);
    if ("code" in state) this.act({ type: "refused", refusal: state });
    else tab.go(tab.games.begin({ kind: "gomoku", state }));
  }

  private openExplored(id: number): void {
    const { state } = this.session;
    const { explored } = state.findings;
    const game = typeof explored === "object" && explored.games.find((game) => game.id === id);
    if (game) this.ways.game(game, { like: positionShown({ ...state, preview: null }), level: this.options.level });
  }
}
