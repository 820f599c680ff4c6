/** A game of Gomoku between two players: its state, who holds which color, and whom it is waiting for. */
import { type Analysis, DEFAULT_LEVEL } from "../../../gomoku/advisor.ts";
import type { Color, Point } from "../../../gomoku/board.ts";
import { type Clock, createClock, LONGEST_CLOCK_MS, type TimeControl } from "../../../gomoku/clock.ts";
import { atEndOf, type Cursor } from "../../../gomoku/history/cursor.ts";
import { createGame, type Game, type Outcome, type PassRefusal } from "../../../gomoku/game.ts";
import type { MoveReason } from "../../../gomoku/move_reasons.ts";
import {
  colorHeldBy,
  type Decision,
  holderOf,
  type Opening,
  type OpeningRefusal,
  type OpeningStep,
  startOpening,
} from "../../../gomoku/opening/opening.ts";
import type { Reason } from "../../../gomoku/history/tree.ts";
import { type Actor, atKeyboard, type Player } from "../../../session/actor.ts";
import type { Slip } from "./coach.ts";
import type { Dullness } from "./dullness.ts";

export const SEATS = ["human", "bot"] as const;

export type Seat = typeof SEATS[number];

export interface BotOptions {
  readonly level: number;
  /** The bot's longest time for a move. */
  readonly ms: number;
  readonly seed: number;
  /** The name of the outside engine that plays in its place. */
  readonly engine?: string;
}

/** Who has each color, and how the bot plays. Under an opening rule these are the colors that they begin with. */
export interface PlayOptions extends BotOptions {
  readonly sides: Readonly<Record<Color, Seat>>;
  /** Black's and then White's. An empty one is none. */
  readonly names?: readonly string[];
  readonly control?: TimeControl;
  readonly isCoached?: boolean;
}

export const DEFAULT_OPTIONS: Omit<PlayOptions, "seed"> = {
  sides: { black: "human", white: "bot" },
  level: DEFAULT_LEVEL,
  ms: 1000,
};

/** The bot's longest time for a move, unless one is given. On a clock it has no limit but the clock. */
export function defaultMs(control?: TimeControl): number {
  return control ? LONGEST_CLOCK_MS : DEFAULT_OPTIONS.ms;
}

/** A refusal of the game's own, rather than of the rules'. */
export type Objection =
  | "bots-turn"
  | "not-your-turn"
  | "not-yours"
  | "no-undo"
  | "no-redo"
  | "not-a-player"
  | "no-opening"
  | "no-swap"
  | "in-opening"
  | "no-draw-offer"
  | "already-offered"
  | "lost-on-time"
  | "coach-asks"
  | "no-warning"
  | "not-lost"
  | "no-moment";

export type GomokuRefusal = OpeningRefusal | PassRefusal | { readonly code: Objection };

/** What the last action has to tell the player. */
export type Notice =
  | { readonly kind: "refused"; readonly refusal: GomokuRefusal }
  /** A move made a run that is too long to win or is blocked, or left the other color without a legal move. */
  | {
    readonly kind: "moved";
    readonly overline: readonly Point[];
    readonly blocked?: readonly Point[];
    readonly passed: Color | null;
  }
  | { readonly kind: "changed-sides"; readonly human: Color }
  | { readonly kind: "declined"; readonly by: Color }
  | { readonly kind: "time-kept" | "result-stands" | "pass-draws" | "solved-game" | "no-engine" }
  | { readonly kind: "coach"; readonly isOn: boolean }
  | { readonly kind: "dull"; readonly dullness: Dullness };

/**
 * The coach is `checking` a human's move, and may then give a `warning`; the bot and the clocks wait for both. After a
 * loss it is `seeking` the `moment` that the game went wrong.
 */
export type Coaching =
  | { readonly kind: "checking" | "seeking" }
  | { readonly kind: "warning"; readonly slip: Slip }
  | { readonly kind: "moment"; readonly slip: Slip | null };

export interface Suggestion {
  readonly level: number;
  readonly after: "wins" | "losses";
  readonly count: number;
}

export interface GomokuPlay extends BotOptions {
  /** What lies beyond it was taken back, and can be redone. */
  readonly cursor: Cursor;
  /** One for each player, as are the names and the clock's times. */
  readonly seats: readonly Seat[];
  readonly names: readonly string[];
  readonly blackPlayer: Player;
  /** Null without an opening rule. Its stones are the first of the cursor's. */
  readonly opening: Opening | null;
  /** The opening's steps that were taken back, and can be redone. */
  readonly undoneSteps: readonly OpeningStep[];
  /** The fifth moves chosen so far, for an offer that is not yet complete. */
  readonly chosen: readonly Point[];
  readonly clock: Clock | null;
  /** The players have left the game for now. */
  readonly isPaused: boolean;
  /** Whose offer of a draw stands. It lapses when the other player moves. */
  readonly drawOffer: Player | null;
  /** For a game that was decided off the board. */
  readonly ending: { readonly result: Outcome; readonly reason: Reason } | null;
  /** A hint, the coach, an undo, a review, a change of sides or of level, or a given position has helped. */
  readonly isAssisted: boolean;
  readonly hint: OpeningStep | "wanted" | null;
  /** Why the hint that is shown is good. An opening rule's steps have none. */
  readonly hintReasons: { readonly reasons: readonly MoveReason[]; readonly isLost: boolean } | null;
  readonly isCoached: boolean;
  readonly coaching: Coaching | null;
  /** Another level to try, once the game is over. */
  readonly suggestion: Suggestion | null;
  readonly notice: Notice | null;
  /** The latest word from a search, and the position that it was about. */
  readonly thought: { readonly game: Game; readonly analysis: Analysis } | null;
}

/** `opening` is the one that the game began with, under an opening rule. The opener is player 0. */
export function startGomoku(game: Game, options: PlayOptions, opening: Opening | null = null): GomokuPlay {
  const { sides, names: [first = "", second = ""] = [], control, level, ms, seed, engine, isCoached = false } = options;
  return {
    cursor: atEndOf(game),
    seats: [sides.black, sides.white],
    names: [first, second],
    blackPlayer: opening?.blackPlayer ?? 0,
    opening: opening?.rule === "none" ? null : opening,
    undoneSteps: [],
    chosen: [],
    clock: control ? createClock(control) : null,
    isPaused: false,
    drawOffer: null,
    ending: null,
    isAssisted: isCoached || game.moves.length + game.setup.length > 0,
    level,
    ms,
    seed,
    ...engine !== undefined && { engine },
    hint: null,
    hintReasons: null,
    isCoached,
    coaching: null,
    suggestion: null,
    notice: null,
    thought: null,
  };
}

/** A new game with the same board, rules, clock and players. */
export function startAgain(state: GomokuPlay, seed: number, level = state.level): GomokuPlay {
  const { cursor: { game: { settings } }, opening } = state;
  return startGomoku(
    createGame(settings),
    { ...optionsOf(state), seed, level },
    opening && startOpening(opening.rule, settings),
  );
}

export function optionsOf(state: GomokuPlay): PlayOptions {
  const { seats, names, clock, level, ms, seed, engine, isCoached } = state;
  const [first, second] = [inOpening(state, 0), inOpening(state, 1)];
  const sides = { black: seats[first], white: seats[second] };
  return { sides, names: [names[first], names[second]], control: clock?.control, level, ms, seed, engine, isCoached };
}

/** A saved game, taken up with other options. Its clock stays as it was. */
export function withOptions(state: GomokuPlay, options: PlayOptions): GomokuPlay {
  const { sides, names: given = [], level, ms, seed, engine, isCoached = false } = options;
  const seats = state.seats.map((_, player) => inOpening(state, player) === 0 ? sides.black : sides.white);
  const names = state.names.map((_, player) => given[inOpening(state, player)] ?? "");
  const isChanged = level !== state.level || engine !== state.engine ||
    seats.some((seat, player) => seat !== state.seats[player]);
  return {
    ...state,
    seats,
    names,
    level,
    ms,
    seed,
    ...engine !== state.engine && { engine },
    isCoached,
    isAssisted: state.isAssisted || isChanged || (isCoached && !outcomeOf(state)),
  };
}

/** Turns a player into the opening's number for them, which is 0 for whoever began with Black; and back again. */
export function inOpening({ blackPlayer, opening }: GomokuPlay, player: Player): Player {
  return player ^ blackPlayer ^ (opening?.blackPlayer ?? 0);
}

export function playerOf(state: GomokuPlay, color: Color): Player {
  return holderOf(state, color);
}

export function colorOf(state: GomokuPlay, player: Player): Color {
  return colorHeldBy(state, player);
}

export function seatOf(state: GomokuPlay, color: Color): Seat {
  return state.seats[playerOf(state, color)];
}

/** The color of the only human, if there is just one. */
export function soleHuman(state: GomokuPlay): Color | undefined {
  const { seats } = state;
  return seats[0] === seats[1] ? undefined : colorOf(state, seats.indexOf("human"));
}

export function outcomeOf({ cursor, ending }: GomokuPlay): Outcome | null {
  return ending?.result ?? cursor.game.outcome;
}

/** What the opening rule is waiting for, while it runs. */
export function decisionOf({ opening, ending }: GomokuPlay): Decision | null {
  return ending ? null : opening?.decision ?? null;
}

/** The player whom the game is waiting for, unless it is over. */
export function playerToAct(state: GomokuPlay): Player | undefined {
  if (outcomeOf(state)) return undefined;
  const decision = decisionOf(state);
  return decision ? inOpening(state, decision.player) : playerOf(state, state.cursor.game.turn);
}

export function isBotsTurn(state: GomokuPlay): boolean {
  const player = playerToAct(state);
  return player !== undefined && state.seats[player] === "bot";
}

/** The player who has been offered a draw, and has not answered. */
export function playerToAnswer({ drawOffer }: GomokuPlay): Player | undefined {
  return drawOffer === null ? undefined : 1 - drawOffer;
}

/** The actor of whatever is typed or clicked where the players share one keyboard. */
export function keyboardActor(state: GomokuPlay): Actor {
  return atKeyboard(state.seats, playerToAct(state) ?? playerOf(state, state.cursor.game.turn));
}

export function hasHumanLost(state: GomokuPlay): boolean {
  const [outcome, human] = [outcomeOf(state), soleHuman(state)];
  return human !== undefined && outcome !== null && outcome !== "draw" && outcome !== human;
}

/** The losing move that the coach is showing. */
export function slipShown({ coaching }: GomokuPlay): Slip | null {
  return coaching && "slip" in coaching ? coaching.slip : null;
}

/** A review shows the bot's moves, which helps in a game that goes on. */
export function isReviewHelp(state: GomokuPlay): boolean {
  return !outcomeOf(state);
}

/** Outside an opening, a hint is always a stone to place. */
export function hintShown({ hint }: GomokuPlay): OpeningStep | null {
  return hint === "wanted" ? null : hint;
}

/** Whether a human has been offered a draw. */
export function isDrawAsked(state: GomokuPlay): boolean {
  return state.seats[playerToAnswer(state)!] === "human";
}
