/** An activity's controller is written once, and reaches its front end through a port. */
import type { Color, Point } from "../gomoku/board.ts";
import { formatMove } from "../gomoku/coordinates.ts";
import { type Game, historyOf, stonesOf } from "../gomoku/game.ts";
import { linkFields } from "../gomoku/link_fields.ts";
import type { GameTree } from "../gomoku/tree.ts";
import type { Shown } from "../records/diagram/svg.ts";
import { FILE_FORMATS, type FileToSave, PICTURE_FORMATS, type SaveFormat } from "../records/formats.ts";
import { fitsSgf } from "../records/sgf/letters.ts";
import type { Command, Offer } from "../session/command.ts";
import type { Form } from "../session/form.ts";
import type { Help, Message, Question } from "../session/message.ts";
import type { Refused, Session } from "../session/session.ts";
import type { ChoiceList, Page } from "../ui/document.ts";
import type { FrontEnd } from "../ui/notes.ts";
import type { Destination } from "./destination.ts";
import { DEFAULT_OPTIONS, startGomoku } from "./game/model/game.ts";
import { usualLevel } from "./game/model/level.ts";
import type { Services } from "./services.ts";

/** A game, or the chapters of a study. A picture of it shows `shown`, or else the end of its main line. */
export function recordFile(trees: readonly GameTree[], name: string, shown?: Shown): FileToSave {
  const formats: SaveFormat[] = [...FILE_FORMATS, ...PICTURE_FORMATS];
  return {
    name,
    formats: fitsSgf(trees[0].start.settings) ? formats : ["json", ...formats.filter((format) => format !== "json")],
    games: trees.length,
    write: async (format) => (await import("../records/write.ts")).contentOf(trees, format, shown),
  };
}

/** What a command may ask of a front end. Whatever it asks the player, an operand answers at once. */
export interface Port {
  readonly services: Services;
  readonly frontEnd: FrontEnd;
  open(destination: Destination, options?: { readonly replaces?: boolean }): unknown;
  say(message: Message): void;
  show(page: Page): void;
  ask(question: Question, onAnswer: (text: string) => unknown): unknown;
  choose(list: ChoiceList, onChoice: (value: string) => unknown): unknown;
  fill<Values, Result>(form: Form<Values, Result>, onDone: (result: Result) => unknown): unknown;
  /** `task` is said where there is no cursor to take the point from. `rest` is what was typed after the point. */
  point(task: string, onPoint: (point: Point, rest?: string) => unknown): unknown;
  copy(text: string): void;
  save(file: FileToSave): unknown;
}

/** What a front end needs of a `Session`. */
export interface Driven<State, Action> extends Pick<Session<never, never>, "failed" | "busyMs" | "hurry" | "settled"> {
  readonly state: State;
  dispatch(action: Action): Refused | undefined;
  tentatively(work: () => void): () => void;
  onChange(listener: (state: State, before: State) => void): () => void;
  close(): void;
}

export abstract class Controller<State = unknown, Action = unknown> {
  /** What the player has turned on for this visit alone, such as move numbers. */
  switches: ReadonlySet<string> = new Set();

  constructor(readonly port: Port, readonly session: Driven<State, Action>) {}

  get state(): State {
    return this.session.state;
  }

  abstract offers(): Offer[];
  abstract help(): Omit<Help, "keys">;
  /** What a click is meant for. The parts are compared by identity; leave out clocks and progress. */
  abstract position(): readonly unknown[];
  /** A point of the board has been chosen. */
  pick?(point: Point, isTyped?: boolean): void;
  /** Takes what was typed and is no command's word. It gives false if it makes nothing of that. */
  typed?(text: string): unknown;

  /** Chooses a row by its number, for a command of the group `row`. It gives whether there is one. */
  select?(id: string): boolean;
  /** Another activity opens above it, or closes there. */
  cover?(isCovered: boolean): void;

  allows(_action: Action): boolean {
    return true;
  }

  dispatch(action: Action): unknown {
    return this.session.dispatch(action);
  }

  /** Returns the way to take the work back. */
  tentatively(work: () => void): () => void {
    const { switches } = this;
    const takeBack = this.session.tentatively(work);
    return () => (takeBack(), void (this.switches = switches));
  }

  /** `isLeft` is false where the player may be back, as after a reload. */
  close(_isLeft = true): void {
    this.session.close();
  }
}

/** The row of a switch. Its word has no screen to change, and says at once what the switch would show. */
export function switchFor<Context extends Controller>(
  id: string,
  tell: (context: Context) => string,
): Pick<Command<Context, never>, "id" | "repeats" | "isOn" | "run"> {
  return {
    id,
    repeats: true,
    isOn: ({ switches }) => switches.has(id),
    run(context, typed) {
      if (typed !== undefined) return context.port.say({ text: tell(context) });
      context.switches = context.switches.symmetricDifference(new Set([id]));
    },
  };
}

export function numbersCommand<Context extends Controller>(
  gameOf: (context: Context) => Game,
): Command<Context, never> {
  const tell = (context: Context): string =>
    historyOf(gameOf(context)).map((move, index) => `${index + 1}.${formatMove(move)}`).join(" ") || "No moves yet.";
  return { ...switchFor("numbers", tell), label: "Numbers", keys: "#", help: "the moves' numbers", group: "switches" };
}

/** The rows that several tables have, but for what they do. */
export const STUDY_COMMAND = {
  id: "study",
  label: "Analyse",
  keys: "a",
  help: "open the analysis board",
  repeats: true,
  caution: "Open the analysis board?",
};
export const PLAY_ON_COMMAND = {
  id: "play-on",
  label: "Play on",
  keys: "p",
  words: "play",
  help: "play on against the bot",
  caution: "Play on from here against the bot?",
};
export const WRITE_COMMAND = {
  id: "write",
  label: ({ port }: { port: Port }): string => port.frontEnd === "web" ? "Download" : "Write",
  keys: "w",
  words: "save",
  operand: "FILE",
  help: "write it to a file",
  repeats: true,
};

/** Where `fives web` serves, unless it is told otherwise. */
const USUAL_PAGE = "http://127.0.0.1:5151/";

/** A page has a longer link copied for it, rather than be sent it with every frame. */
const MOST_STONES_AT_HAND = 400;

/** The row that copies a link to a position. With a `problem`, the link opens it as a puzzle. */
export function linkCommand<Context extends Controller>(
  gameOf: (context: Context) => Game,
  problem?: (context: Context) => string,
): Command<Context, never> {
  const linkOf = (context: Context): string =>
    `${context.port.services.pageAddress ?? USUAL_PAGE}#/${problem ? "problem" : "position"}?${
      linkFields(gameOf(context))
    }${problem?.(context) ?? ""}`;
  return {
    ...{ id: "link", label: "Copy link", keys: "Y", short: "", help: "copy a link to the position", repeats: true },
    copies: (context) => stonesOf(gameOf(context)).length <= MOST_STONES_AT_HAND ? linkOf(context) : undefined,
    run: (context) => context.port.copy(linkOf(context)),
  };
}

/** Begins a game against the bot, in which the player has a color: that of the side to move, unless this says. */
export function playOnFrom(
  port: Port,
  { game, color = game.turn }: { game: Game; color?: Color },
  level?: number,
): unknown {
  const { host, store } = port.services;
  const sides = { black: "bot", white: "bot", [color]: "human" } as const;
  const state = startGomoku(game, {
    ...DEFAULT_OPTIONS,
    sides,
    level: level ?? usualLevel(store),
    seed: host.randomSeed(),
  });
  return port.open({ to: "game", saved: { kind: "gomoku", state } });
}
