/** What can be asked of the analysis board. */
import { type Color, COLORS, isPass, PASS, type Point, samePoint } from "../../../gomoku/board.ts";
import { formatMoves, parsePoint } from "../../../gomoku/coordinates.ts";
import { treeAt } from "../../../gomoku/cursor.ts";
import { stonesOf } from "../../../gomoku/game.ts";
import {
  OPENING_RULE_NAMES,
  OPENING_RULES,
  openingProblem,
  type OpeningRule,
} from "../../../gomoku/opening/opening_rules.ts";
import { JUDGMENTS, mainMoves, SHAPES } from "../../../gomoku/tree.ts";
import type { FileContent, SaveFormat } from "../../../records/formats.ts";
import { parseMoves, parsePoints } from "../../../records/text/move_list.ts";
import { formatPosition, parsePosition } from "../../../records/text/position.ts";
import { type Command, type Offer, offersOf } from "../../../session/command.ts";
import type { Help } from "../../../session/message.ts";
import { plural } from "../../../text.ts";
import type { ChoiceList } from "../../../ui/document.ts";
import type { BookComment } from "../../book/model/book.ts";
import { entryBlocks } from "../../book/view.ts";
import type { FoundGames } from "../../collection/model/collection.ts";
import {
  Controller,
  linkCommand,
  numbersCommand,
  PLAY_ON_COMMAND,
  playOnFrom,
  type Port,
  recordFile,
  WRITE_COMMAND,
} from "../../controller.ts";
import type { StudyDestination } from "../../destination.ts";
import { BOOK_TITLE } from "../../menu/view/menu.ts";
import type { StudyAction } from "../model/actions.ts";
import { cursorOf } from "../model/edits.ts";
import { UNTITLED } from "../model/naming.ts";
import { isUpright } from "../model/orientation.ts";
import { consult, explore, type KeptStudy, type StudyOptions, studySession } from "../model/session.ts";
import { type Inquiry, itemAt, linesOf, MOST_LINES, positionShown, type Study } from "../model/study.ts";
import { objectionInStudy } from "../model/update.ts";
import { swapsOf } from "../model/workbench.ts";
import { StudyStore } from "../store/studies.ts";
import { describeExplored, EXPLORED_TITLE, exploredGames, exploredOf } from "../view/explorer.ts";
import { ABOUT_EDITOR, borrowedComments, commentOf, JUDGMENT_SIGNS, nameMoves, shown, SIGNS } from "../view/phrases.ts";

type Row = Command<StudyController, StudyAction>;

const numbersIn = (text = ""): number[] | undefined =>
  /^[\d\s]*$/.test(text) ? text.match(/\d+/g)?.map(Number) ?? [] : undefined;

/** After the last comes none, and then the first again. */
const after = <Item>(items: readonly Item[], item?: Item): Item | undefined => items[items.indexOf(item as Item) + 1];

const stepping = (sign: number) => (_: StudyController, text?: string): StudyAction | undefined =>
  numbersIn(text) && { type: "step", by: sign * (numbersIn(text)![0] ?? 1) };

/** A word asks the question. A key also drops it, if it is being answered. */
function asking(question: Inquiry): Pick<Row, "action" | "isOn"> {
  const isOn = ({ state }: StudyController): boolean => state.question === question;
  const action = (study: StudyController, typed?: string): StudyAction =>
    typed === undefined && isOn(study) && !study.state.preview ? { type: "leave" } : { type: "ask", question };
  return { action, isOn };
}

/** A key shows the engine's next line from its first move, and after the last goes back to the position. */
function lineAction({ state }: StudyController, text?: string): StudyAction | undefined {
  const [{ preview }, lines, numbers] = [state, linesOf(state), numbersIn(text)];
  if (text !== undefined) return numbers && { type: "line", rank: (numbers[0] ?? 1) - 1, count: numbers[1] };
  const rank = preview ? lines.findIndex(({ line }) => samePoint(line[0], preview.variation.line[0])) + 1 : 0;
  return preview && rank >= lines.length ? { type: "leave" } : { type: "line", rank };
}

function judgeAction({ state }: StudyController, sign?: string): StudyAction | undefined {
  if (sign === undefined) return { type: "judge", judgment: after(JUDGMENTS, cursorOf(state).node.judgment) };
  const judgment = JUDGMENTS.find((name) => JUDGMENT_SIGNS[name] === sign);
  return judgment || sign === "" ? { type: "judge", judgment } : undefined;
}

/** What cannot be noted is refused before it is typed. */
const noting = (begin: (study: StudyController) => unknown) => (study: StudyController): unknown =>
  study.state.preview ? study.dispatch({ type: "comment", text: "" }) : begin(study);

const comment = noting((study) => {
  const [seen, old] = [study.state, cursorOf(study.state).node.comment];
  const text = old && study.port.frontEnd === "terminal" ? `${old} ` : old ?? "";
  return study.port.ask(
    { question: "Comment:", text, isLong: true, mayBeEmpty: true },
    (text) => study.dispatch({ type: "comment", text, seen }),
  );
});

const mark = noting((study) =>
  study.port.point(MARKING, (point, name) => {
    const old = itemAt(study.state, cursorOf(study.state).node.shapes, point)?.shape;
    const shape = name === undefined ? after(SHAPES, old) : SHAPES.find((shape) => shape === name.toLowerCase());
    return shape || !name ? study.dispatch({ type: "shape", point, shape }) : false;
  })
);

const label = noting((study) =>
  study.port.point(LABELLING, (point) => {
    const seen = study.state;
    const text = itemAt(seen, cursorOf(seen).node.labels, point)?.text ?? "";
    return study.port.ask({ question: "Label for this point:", text, mayBeEmpty: true }, (text) =>
      study.dispatch({ type: "label", point, text, seen }));
  })
);

function putting(id: string, color: Color | "empty", help: string): Row {
  const action = (_: StudyController, text = ""): StudyAction | undefined => {
    const points = parsePoints(text);
    return typeof points === "string" || points.length === 0 ? undefined : { type: "put", points, color };
  };
  return { id, label: id, operand: "h8", help, group: "typed", action };
}

const saving = (keepsOld: boolean) => ({ port, state }: StudyController): unknown => {
  const { node: { labels, shapes } } = cursorOf(state);
  const others = [...state.chapters].filter(([id]) => id !== state.chapter).map(([, cursor]) => cursor);
  const notes = {
    labels: labels?.map((label) => shown(state, label)),
    shapes: shapes?.map((shape) => shown(state, shape)),
  };
  const name = state.title === UNTITLED && formatMoves(mainMoves(treeAt(cursorOf(state)).root).slice(0, 5)) ||
    state.title;
  const file = recordFile([cursorOf(state), ...others].map(treeAt), port.frontEnd === "web" ? name : "study", {
    game: positionShown(state),
    notes,
  });
  const write = async (format: SaveFormat): Promise<FileContent> => {
    const { content, warnings } = await file.write(format);
    return {
      content,
      warnings: [
        ...warnings,
        ...isUpright(state.orientation) || /png|svg/.test(format) ? [] : ["The board is not turned in it."],
      ],
    };
  };
  return port.save({ ...file, write, keepsOld });
};

/** A word takes any number of points, and a key or a click one at a time. */
const narrowing = (type: "only" | "without", task: string) => (study: StudyController, typed?: string): unknown => {
  const points = typed && parsePoints(typed);
  return typeof points === "object"
    ? study.dispatch({ type, points })
    : study.port.point(task, (point) => study.dispatch({ type, points: [point] }));
};

function askForLines(study: StudyController): unknown {
  return study.port.ask({ question: `How many moves, 1 to ${MOST_LINES}:`, text: "" }, (typed) => {
    const count = Number(typed);
    return Number.isInteger(count) && count >= 1 && count <= MOST_LINES &&
      void study.dispatch({ type: "lines", count });
  });
}

function askAboutOpening(study: StudyController): unknown {
  const { port, state } = study;
  const rules = OPENING_RULE_NAMES.filter((rule) =>
    swapsOf(rule).length > 0 && !openingProblem(rule, cursorOf(state).game.settings)
  );
  const ask = (rule: string): unknown =>
    study.dispatch({ type: "ask", question: "opening", rule: rule as OpeningRule });
  if (rules.length === 0) return port.say({ text: "No opening rule with a swap suits this game." });
  // A second press asks for another rule.
  if (rules.includes(state.openingRule) && state.question !== "opening" && port.frontEnd !== "line") {
    return ask(state.openingRule);
  }
  return port.fill({
    title: "Opening rule",
    verb: "Ask",
    fields: [{ name: "rule", label: "Rule", choices: rules, show: ({ rule }) => OPENING_RULES[rule].title }],
    defaults: { rule: rules.includes(state.openingRule) ? state.openingRule : rules.at(-1)! },
    problem: () => undefined,
    about: ({ rule }) => OPENING_RULES[rule].summary,
    start: ({ rule }) => rule,
  }, ask);
}

/** Opens a study's lines as puzzles, once the player has said which color is theirs. */
export function drillStudy(port: Port, study: string): unknown {
  return port.fill<{ color: Color }, Color>(
    {
      title: "Drill the repertoire",
      fields: [{ name: "color", label: "You play", choices: COLORS }],
      defaults: { color: "black" },
      problem: () => undefined,
      about: () => "Fives plays the other side, turned and mirrored. Lines that you miss come back sooner.",
      start: ({ color }) => color,
    },
    async (color) =>
      port.open({
        to: "puzzle",
        course: await (await import("../../puzzles/store.ts")).courseFor(port.services, { study, color }),
      }),
  );
}

const FORGETTING: ChoiceList = {
  title: "Forget what the book knows of",
  note: "That cannot be undone. Notes stay in their studies.",
  choices: [
    { value: "position", label: "This position", note: "its value, and the comments and labels from files" },
    { value: "branch", label: "This position and all that follows it", note: "" },
  ],
};

const MARKING = "Choose a point to mark it. Choose it again for the next shape, and after the last for none.";
const LABELLING = "Choose a point to give it a label, or to change the one that it has.";
const isInLine = ({ state }: StudyController): boolean => state.preview !== null;

// deno-fmt-ignore
const TREE_COMMANDS: readonly Row[] = [
  { id: "start", label: "To the start", keys: "Home", short: "", group: "steps", action: { type: "go", count: 0 } },
  { id: "back", label: "A move back", keys: ", < Backspace Left", short: "back", operand: "[N]", group: "steps",
    action: stepping(-1) },
  { id: "on", label: "A move on", keys: ". > Right", short: "on", operand: "[N]", group: "steps", action: stepping(1) },
  { id: "end", label: "To the end", keys: "End", short: "", group: "steps", action: { type: "go", count: Infinity } },
  { id: "go", label: "Go to move N", operand: "N", group: "typed", repeats: false, run: (study, to) => study.go(to) },
  { id: "games", label: "Games", keys: "@", words: "open", operand: "N", help: "study a game that came here",
    group: "explorer", short: "", run: (study) => study.listGames() },
  { id: "line", label: "Next line", keys: "n Tab", short: "line", operand: "N [MOVES]", help: "look at the engine's lines",
    group: "line", repeats: false, action: lineAction },
  { id: "keep", label: "Insert", keys: "i", help: "add that line as a variation", group: "line", repeats: false,
    when: isInLine, action: { type: "keep" } },
  { id: "leave", label: "Leave the line", keys: "Esc", help: "leave that line", group: "line", action: { type: "leave" },
    when: (study) => isInLine(study) || !["best", null].includes(study.state.question) },
  { id: "engine", label: "Engine", keys: "e", short: "", help: "the engine on or off", group: "asks",
    isOn: ({ state }) => state.isEngineOn, action: { type: "engine" } },
  { id: "best", label: "The engine's best moves", group: "typed", action: { type: "ask", question: "best" } },
  { id: "threat", label: "Threat", keys: "t", help: "what is the threat?", group: "asks", ...asking("threat") },
  { id: "defences", label: "Defences", keys: "d", words: "defences defenses", help: "which defences hold?",
    group: "asks", ...asking("defences") },
  { id: "explorer", label: "Explorer", keys: "o", words: "explore", help: "what your games played here", group: "asks",
    isOn: ({ state }) => state.isExploring,
    run: (study, typed) => typed === undefined ? study.dispatch({ type: "explorer" }) : study.tellExplored() },
  { id: "lines", label: "How many moves", keys: "L", short: "", operand: "N", help: "how many best moves to show", group: "Engine", run: askForLines },
  { id: "only", label: "Search only", keys: "I", short: "", operand: "h8 i9", help: "search only this move, or these", group: "Engine",
    run: narrowing("only", "Choose the only moves to search. Choose one again to drop it.") },
  { id: "without", label: "Leave out", keys: "X", short: "", operand: "h8 i9", help: "leave a move out of the search", group: "Engine",
    run: narrowing("without", "Choose the moves to leave out. Choose one again to let it in.") },
  { id: "all", label: "Search all", keys: "A", short: "all moves", help: "search all moves again", group: "Engine",
    when: ({ state: { among } }) => Boolean(among.only ?? among.without), action: { type: "all" } },
  { id: "opening", label: "Opening rule", keys: "O", short: "", operand: "RULE", help: "swap or stay? which fifths?", group: "Engine", run: askAboutOpening },
  { id: "prove", label: "Prove", keys: "P", short: "", help: "prove who wins", group: "Engine", ...asking("proof") },
  { id: "book", label: "The book's moves", keys: "B", short: "", help: "all that the book has here", group: "Engine", run: (study) => study.showBook() },
  { id: "source", label: "Go to a note's study", keys: "S", short: "note's study", operand: "N", help: "go to a note's study", group: "Engine",
    when: (study) => study.port.frontEnd === "line" || study.sources.length > 0, run: (study) => study.listSources() },
  { id: "forget", label: "Forget", keys: "F", short: "", operand: "1|2", help: "make the book forget this", group: "Engine",
    run: (study) => study.port.choose(FORGETTING, (what) => study.forget(what === "branch")) },
  { id: "comment", label: "Comment", keys: "c", operand: "[TEXT]", help: "write the comment", group: "notes", run: comment },
  { id: "read", label: "Read the comment", keys: "~", short: "", group: "keys",
    isEnabled: ({ state, id }) => commentOf(state, id).length > 0,
    run: ({ port, state, id }) => port.show({ title: "Comment", blocks: commentOf(state, id) }) },
  { id: "previous", label: "Previous variation", keys: "[", short: "", group: "Moves", action: { type: "sibling", by: -1 } },
  { id: "next", label: "Next variation", keys: "]", short: "variation", group: "Moves", action: { type: "sibling", by: 1 } },
  { id: "previous-chapter", label: "Previous chapter", keys: "{", words: "", short: "", group: "chapters",
    action: { type: "chapter", by: -1 } },
  { id: "chapter", label: "Next chapter", keys: "}", short: "", group: "chapters", action: { type: "chapter", by: 1 } },
  { id: "delete", label: "Delete", keys: "x", help: "delete from here", group: "notes", repeats: false,
    action: { type: "delete" } },
  { id: "undo", label: "Undo", keys: "u", help: "undo a change", group: "notes", action: { type: "undo" } },
  { id: "promote", label: "Make main line", keys: "^", short: "", help: "make this the main line", group: "Moves",
    repeats: false, action: { type: "promote" } },
  { id: "pass", label: "Pass", group: "Moves", repeats: false, action: { type: "play", moves: [PASS] } },
  { id: "moves", label: "Play", words: "", group: "typed", repeats: false, run: (study, text) => study.typed(text ?? "") },
  { id: "judge", label: "Judge the move", keys: "!", short: "", operand: "[!?]", group: "keys", action: judgeAction },
  { id: "mark", label: "Mark points", keys: "*", short: "", operand: "h8 [circle]", help: "mark a point with a shape",
    group: "Board", run: mark },
  { id: "label", label: "Label points", keys: '"', short: "", operand: "h8 [TEXT]", help: "label a point", group: "Board",
    run: label },
  { id: "edit", label: "Set up", keys: "s", help: "set up a new chapter's position", action: { type: "edit" } },
  { ...PLAY_ON_COMMAND, run: (study) => study.playOn() },
  { id: "review", label: "Review main line", keys: "R", short: "", run: (study) => study.review() },
  { id: "original", label: "Original", keys: "&", short: "", help: "open it without your changes",
    run: (study) => study.openAside({ source: study.state.journal.contents.tree, title: study.state.title, isFresh: true }) },
  { id: "drill", label: "Drill", keys: "D", short: "", operand: "COLOR", help: "drill it as a repertoire", run: (study) => study.drill() },
  { id: "solve", label: "Solve as a puzzle", keys: "Z", short: "", run: (study) => study.solve() },
  linkCommand<StudyController>(({ state }) => positionShown(state)),
  { id: "copy", copies: ({ state }) => stonesOf(cursorOf(state).game).length <= 400 && formatPosition(positionShown(state)) || undefined, label: "Copy moves", keys: "y", short: "", run: (study) => study.copy() },
  { id: "paste", label: "Paste moves", keys: "v", short: "", operand: "MOVES",
    run: (study) => study.port.ask({ question: "Paste or type the moves from the start:", text: "", isLong: true },
      (text) => study.paste(text)) },
  { ...WRITE_COMMAND, run: saving(true) },
  { id: "replace", label: "Write over a file", operand: "FILE", group: "typed", run: saving(false) },
];

// deno-fmt-ignore
const EDITOR_COMMANDS: readonly Row[] = [
  { id: "color", label: "Colour", keys: "c Tab", words: "", help: "the colour of the stones to add", group: "keys",
    action: ({ state }, color) => color !== undefined && color === state.editor?.color ? undefined : { type: "color" } },
  { id: "side", label: "Side to move", keys: "t", operand: "[COLOR]", group: "keys", action(_, name) {
    const turn = COLORS.find((color) => color === name?.toLowerCase());
    return turn || !name ? { type: "side", turn } : undefined;
  } },
  putting("black", "black", "add black stones"),
  putting("white", "white", "add white stones"),
  putting("remove", "empty", "remove stones"),
  { id: "clear", label: "Clear", keys: "x", help: "clear the board", group: "editor", action: { type: "clear" } },
  { id: "done", label: "Study this position", keys: "s", group: "done", kind: "primary", action: { type: "done" } },
  { id: "cancel", label: "Cancel", keys: "Esc", words: "leave", help: "leave the position as it was", group: "editor",
    action: { type: "leave" } },
];

export const STUDY_COMMANDS: readonly Row[] = [
  ...TREE_COMMANDS.map((row): Row => ({ ...row, has: ({ state }) => !state.editor })),
  ...EDITOR_COMMANDS.map((row): Row => ({ ...row, has: ({ state }) => state.editor !== null })),
  { id: "turn", label: "Turn", keys: "r", short: "", help: "turn the board", group: "Board", action: { type: "turn" } },
  {
    id: "mirror",
    label: "Mirror",
    keys: "|",
    short: "",
    help: "mirror it",
    group: "Board",
    action: { type: "mirror" },
  },
  { ...numbersCommand<StudyController>(({ state }) => positionShown(state)), short: "", group: "Board" },
].map((row) => ({ repeats: true, ...row } as Row));

export class StudyController extends Controller<Study, StudyAction> {
  readonly id: string;

  /** `onRecord` takes pasted text that is no position. */
  constructor(
    port: Port,
    private readonly kept: KeptStudy,
    readonly options: StudyOptions & { readonly mostMs?: number },
    private readonly onRecord?: (text: string) => unknown,
  ) {
    super(port, studySession(port.services, kept, options));
    this.id = kept.id;
  }

  offers(): Offer[] {
    return offersOf<StudyAction, StudyController>(STUDY_COMMANDS, this);
  }

  help(): Omit<Help, "keys"> {
    return this.state.editor
      ? { title: "Editor keys", note: ABOUT_EDITOR }
      : { title: "Analysis board keys", note: SIGNS[this.port.frontEnd] };
  }

  position(): readonly unknown[] {
    const { state } = this;
    return [cursorOf(state).game, state.preview, state.editor === null, state.orientation];
  }

  /** Only what waits for the editor, or needs it, is refused beforehand. */
  override allows(action: StudyAction): boolean {
    return !objectionInStudy(this.state, action);
  }

  override pick(point: Point): void {
    this.dispatch(this.state.editor ? { type: "put", points: [point] } : { type: "play", moves: [point] });
  }

  /** Moves to play, or in the editor stones to add or remove. */
  override typed(text: string): boolean {
    const moves = parseMoves(text.replace(/^play\s/i, ""));
    if (typeof moves === "string" || moves.length === 0) {
      const isMeant = parsePoint(text.split(/\s/, 1)[0]) !== undefined;
      if (isMeant) this.dispatch({ type: "refused", refusal: { code: "unreadable", word: `${moves}` } });
      return isMeant;
    }
    const points = moves.flatMap((move) => isPass(move) ? [] : [move]);
    this.dispatch(this.state.editor ? { type: "put", points } : { type: "play", moves });
    return true;
  }

  override cover(isCovered: boolean): void {
    this.dispatch({ type: isCovered ? "pause" : "resume" });
  }

  /** A move's number, and then for one in a branch the number and the name of the branch's first move. */
  go(place = ""): boolean {
    const [, count, fork, move] = /^(\d+)(?: (\d+) (\w+))?$/.exec(place) ?? [];
    if (move) this.dispatch({ type: "go", count: Number(fork) - 1 }), this.typed(move);
    if (count) this.dispatch({ type: "go", count: Number(count) });
    return count !== undefined;
  }

  paste(text: string): unknown {
    const isRecord = this.onRecord && typeof parsePosition(text) === "string";
    return isRecord ? this.onRecord(text) : this.dispatch({ type: "paste", text });
  }

  copy(): void {
    const text = formatPosition(positionShown(this.state));
    if (text === "") this.port.say({ text: "The board is empty.", tone: "notable" });
    else this.port.copy(text);
  }

  /** There is no game from a made-up position. */
  playOn(): unknown {
    const { preview } = this.state;
    const game = positionShown(this.state);
    const code = preview && preview.start !== cursorOf(this.state).game ? "free-move" : game.outcome && "ended";
    return code
      ? this.dispatch({ type: "refused", refusal: { code } })
      : playOnFrom(this.port, { game }, this.options.level);
  }

  review(): unknown {
    const { id, state, state: { chapters, chapter }, options: { level } } = this;
    const study = chapter === chapters.keys().next().value ? {} : { chapter };
    return this.port.open({ to: "review", record: treeAt(cursorOf(state)), id, study, level });
  }

  openAside(aside: Omit<StudyDestination, "to">): unknown {
    const { level, threads, ms, isOutside } = this.options;
    return this.port.open({ to: "study", level, threads, ms, isOutside, ...aside });
  }

  /** The other places that have a note on the position. */
  get sources(): NonNullable<BookComment["study"]>[] {
    return borrowedComments(this.state, this.id).flatMap(({ study }) => study ?? []);
  }

  async showBook(): Promise<void> {
    this.dispatch(await consult(this.port.services, this.id, this.state));
    const { state, state: { findings: { book } } } = this;
    if (book) {
      this.port.show({
        title: BOOK_TITLE,
        blocks: entryBlocks(book, cursorOf(state).game.turn, (line) => nameMoves(state, line)),
      });
    }
  }

  async listSources(): Promise<unknown> {
    this.dispatch(await consult(this.port.services, this.id, this.state));
    const [{ sources, port }, like] = [this, positionShown({ ...this.state, preview: null })];
    if (sources.length === 0) return port.say({ text: "No other study has a note on this position." });
    const open = (index: string): unknown => {
      const { id, place: { chapter, path } } = sources[Number(index)];
      return this.openAside({
        source: new StudyStore(port.services.store).find(id, UNTITLED)!,
        chapter,
        at: path,
        like,
      });
    };
    const choices = sources.map(({ name, place }, index) => ({
      value: `${index}`,
      label: name,
      note: formatMoves(place.path.slice(-8)),
    }));
    return sources.length === 1 ? open("0") : port.choose({ title: "Studies with a note here", choices }, open);
  }

  /** The engine stops first, since it would write the position again as it ends. */
  async forget(isBranch: boolean): Promise<void> {
    if (this.state.isEngineOn) this.dispatch({ type: "engine" });
    const count = await (await this.port.services.store.book()).forget(cursorOf(this.state).game, isBranch);
    this.dispatch({ type: "afresh" });
    this.port.say({ text: `The book has forgotten ${plural(count, "position")}. The engine is off.`, tone: "notable" });
  }

  drill(): unknown {
    this.kept.addressed();
    return drillStudy(this.port, this.id);
  }

  async solve(): Promise<unknown> {
    const { port, port: { services }, state } = this;
    const [{ addProblem }, { courseFor }] = await Promise.all([
      import("../../puzzles/model/problems.ts"),
      import("../../puzzles/store.ts"),
    ]);
    this.cover(true);
    const id = await addProblem(
      services,
      cursorOf(state).game,
      state.title === UNTITLED ? "the analysis board" : state.title,
    ).finally(() => this.cover(false));
    return port.open({ to: "puzzle", course: await courseFor(services, { theme: "problems" }, id) });
  }

  async tellExplored(): Promise<void> {
    const found = await this.explored();
    if (found) this.port.show({ title: EXPLORED_TITLE, blocks: describeExplored(this.state, found) });
  }

  /** Each opens at this position, with its own notes. */
  async listGames(): Promise<unknown> {
    const like = positionShown({ ...this.state, preview: null });
    const found = await this.explored();
    return found && this.port.choose(exploredGames(found), (id) => {
      const source = found.games.find((game) => `${game.id}` === id)!;
      return this.openAside({ source, like, at: source.reachedAt });
    });
  }

  /** Says why, if there is nothing to show. */
  private async explored(): Promise<FoundGames | void> {
    this.dispatch(await explore(this.port.services, cursorOf(this.state).game));
    const found = exploredOf(this.state);
    return typeof found === "string" ? this.port.say({ text: found }) : found;
  }
}
