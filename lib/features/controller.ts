/** An activity's controller is written once, and reaches its front end through a port. */
import type { Color, Point } from "../gomoku/board.ts";
import { formatMove } from "../gomoku/coordinates.ts";
import { type Game, historyOf } from "../gomoku/game.ts";
import type { GameTree } from "../gomoku/tree.ts";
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

export interface RecordToSave {
  readonly tree: GameTree;
  /** The file's name, unless the player gives another. */
  readonly name: string;
  /** Said once it is written. */
  readonly note?: string;
  /** A typed name of a file that exists is refused. A screen always asks. */
  readonly keepsOld?: boolean;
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
  save(record: RecordToSave): unknown;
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
  typed?(text: string): boolean;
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
