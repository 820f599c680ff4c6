/** A game of Gomoku between two players: who may do what, undo and redo, and what counts as help. */
import { type Analysis, DEFAULT_LEVEL } from "../../gomoku/advisor.ts";
import { type Color, opponent, type Point } from "../../gomoku/board.ts";
import { advance, atEndOf, type Cursor, forward, goToMove } from "../../gomoku/cursor.ts";
import { createGame, type Game, type Outcome, play, type Refusal } from "../../gomoku/game.ts";
import { mainLine } from "../../gomoku/tree.ts";
import { type Actor, atKeyboard, isInCharge, type Player } from "../actor.ts";
import type { FileResult } from "./record_file.ts";

export const SEATS = ["human", "bot"] as const;

export type Seat = typeof SEATS[number];

export interface BotOptions {
  readonly level: number;
  /** The bot's longest time for a move. */
  readonly ms: number;
  readonly seed: number;
}

/** Who has each color, and how the bot plays. */
export interface PlayOptions extends BotOptions {
  readonly sides: Readonly<Record<Color, Seat>>;
}

export const DEFAULT_OPTIONS: Omit<PlayOptions, "seed"> = {
  sides: { black: "human", white: "bot" },
  level: DEFAULT_LEVEL,
  ms: 1000,
};

export type GomokuRefusal = Refusal | {
  readonly code: "ended" | "bots-turn" | "not-your-turn" | "not-yours" | "no-undo" | "no-redo" | "not-a-player";
};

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
  | { readonly kind: "swapped"; readonly human: Color }
  | FileResult;

export interface GomokuPlay extends BotOptions {
  /** What lies beyond it was taken back, and can be redone. */
  readonly cursor: Cursor;
  /** One for each player. */
  readonly seats: readonly Seat[];
  readonly blackPlayer: Player;
  readonly resigned: Color | null;
  /** A hint, an undo, a review, a change of sides or of level, or a given position has helped. */
  readonly isAssisted: boolean;
  readonly hint: Point | "wanted" | null;
  readonly notice: Notice | null;
  /** The latest word from a search, and whose move it was about. */
  readonly thought: { readonly turn: Color; readonly analysis: Analysis } | null;
}

const CHOICES = ["move", "hint", "undo", "redo", "swap", "resign", "review"] as const;

export type GomokuChoice = typeof CHOICES[number];

export type GomokuAction =
  | { readonly type: "move"; readonly actor: Actor; readonly point: Point }
  | { readonly type: Exclude<GomokuChoice, "move">; readonly actor: Actor }
  /** The rest are news, and nobody's choice: from a search under way, from one for a hint, and from the disk. */
  | { readonly type: "thought" | "hinted"; readonly analysis: Analysis }
  | { readonly type: "filed"; readonly result: FileResult };

const CLEARED = { hint: null, notice: null, thought: null };

export function startGomoku(game: Game, { sides, level, ms, seed }: PlayOptions): GomokuPlay {
  const isAssisted = game.moves.length + game.setup.length > 0;
  const players = { seats: [sides.black, sides.white], blackPlayer: 0 };
  return { cursor: atEndOf(game), ...players, level, ms, seed, resigned: null, isAssisted, ...CLEARED };
}

/** A new game with the same board, rules and players. */
export function startAgain(state: GomokuPlay, seed: number): GomokuPlay {
  return startGomoku(createGame(state.cursor.game.settings), { ...optionsOf(state), seed });
}

export function optionsOf(state: GomokuPlay): PlayOptions {
  const { level, ms, seed } = state;
  return { sides: { black: seatOf(state, "black"), white: seatOf(state, "white") }, level, ms, seed };
}

/** A saved game, taken up with other options. */
export function withOptions(state: GomokuPlay, { sides, level, ms, seed }: PlayOptions): GomokuPlay {
  const seats = state.seats.map((_, player) => sides[colorOf(state, player)]);
  const isChanged = level !== state.level || seats.some((seat, player) => seat !== state.seats[player]);
  return { ...state, seats, level, ms, seed, isAssisted: state.isAssisted || isChanged };
}

export function playerOf({ blackPlayer }: GomokuPlay, color: Color): Player {
  return color === "black" ? blackPlayer : 1 - blackPlayer;
}

export function colorOf({ blackPlayer }: GomokuPlay, player: Player): Color {
  return player === blackPlayer ? "black" : "white";
}

export function seatOf(state: GomokuPlay, color: Color): Seat {
  return state.seats[playerOf(state, color)];
}

/** The color of the only human, if there is just one. */
export function soleHuman(state: GomokuPlay): Color | undefined {
  const { seats } = state;
  return seats[0] === seats[1] ? undefined : colorOf(state, seats.indexOf("human"));
}

export function outcomeOf({ cursor, resigned }: GomokuPlay): Outcome | null {
  return resigned ? opponent(resigned) : cursor.game.outcome;
}

/** The player whom the game is waiting for, unless it is over. */
export function playerToAct(state: GomokuPlay): Player | undefined {
  return outcomeOf(state) ? undefined : playerOf(state, state.cursor.game.turn);
}

export function isBotsTurn(state: GomokuPlay): boolean {
  const player = playerToAct(state);
  return player !== undefined && state.seats[player] === "bot";
}

/** The actor of whatever is typed or clicked where the players share one keyboard. */
export function keyboardActor(state: GomokuPlay): Actor {
  return atKeyboard(state.seats, playerOf(state, state.cursor.game.turn));
}

/** What an actor may do now. A move may still be refused for its point. */
export function choicesOf(state: GomokuPlay, actor: Actor): GomokuChoice[] {
  return CHOICES.filter((choice) => !objectionTo(state, actor, choice));
}

/** A review shows the bot's moves, which helps in a game that goes on. */
export function isReviewHelp(state: GomokuPlay): boolean {
  return !outcomeOf(state);
}

export function hintShown({ hint }: GomokuPlay): Point | null {
  return hint === "wanted" ? null : hint;
}

export function isComplaint({ kind }: Notice): boolean {
  return kind === "refused" || kind === "unnamed" || kind === "failed";
}

function objectionTo(state: GomokuPlay, actor: Actor, choice: GomokuChoice): GomokuRefusal | undefined {
  const { cursor, resigned, seats } = state;
  if (outcomeOf(state) && !["undo", "redo", "review"].includes(choice)) return { code: "ended" };
  if ((choice === "move" || choice === "hint") && actor !== playerToAct(state)) {
    return { code: isBotsTurn(state) ? "bots-turn" : "not-your-turn" };
  }
  if (choice !== "move" && !isInCharge(seats, actor)) return { code: "not-yours" };
  if (choice === "resign" && actor === "onlooker") return { code: "not-a-player" };
  if (choice === "undo" && !resigned && lastHumanMove(state) < 0) return { code: "no-undo" };
  if (choice === "redo" && (resigned || cursor.node.children.length === 0)) return { code: "no-redo" };
}

export function updateGomoku(state: GomokuPlay, action: GomokuAction): GomokuPlay | GomokuRefusal {
  const objection = "actor" in action && objectionTo(state, action.actor, action.type);
  if (objection) return objection;
  switch (action.type) {
    case "move":
      return move(state, action.point);
    case "hint":
      return { ...state, hint: "wanted", notice: null };
    case "undo":
      return undo(state);
    case "redo":
      return redo(state);
    case "swap":
      return swap(state);
    case "resign":
      return { ...state, hint: null, notice: null, resigned: colorOf(state, action.actor as Player) };
    case "review":
      return { ...state, isAssisted: state.isAssisted || isReviewHelp(state) };
    case "thought":
      return withThought(state, action.analysis);
    case "hinted":
      return { ...withThought(state, action.analysis), hint: action.analysis.best, isAssisted: true };
    case "filed":
      return { ...state, notice: action.result };
  }
}

function withThought(state: GomokuPlay, analysis: Analysis): GomokuPlay {
  return { ...state, thought: { turn: state.cursor.game.turn, analysis } };
}

function move(state: GomokuPlay, point: Point): GomokuPlay | Refusal {
  const { cursor, notice } = state;
  const { turn } = cursor.game;
  const result = play(cursor.game, point);
  if (!result.ok) return result.refusal;
  const { ok: _, game, ...runs } = result;
  const passed = game.turn === turn && !game.outcome ? opponent(turn) : null;
  // The bot answers at once, and must not wipe out what the human has yet to read.
  const kept = isBotsTurn(state) && soleHuman(state) && notice && !isComplaint(notice) ? notice : null;
  return {
    ...state,
    cursor: advance(cursor, game, "only"),
    notice: runs.overline.length > 0 || runs.blocked || passed ? { kind: "moved", ...runs, passed } : kept,
    hint: null,
  };
}

function lastHumanMove(state: GomokuPlay): number {
  return state.cursor.game.moves.findLastIndex(({ color }) => seatOf(state, color) === "human");
}

/** Takes back a resignation; or else the last human move, and with it the bot's answer. */
function undo(state: GomokuPlay): GomokuPlay {
  const cursor = state.resigned ? state.cursor : goToMove(state.cursor, lastHumanMove(state));
  return { ...state, ...CLEARED, cursor, resigned: null, isAssisted: true };
}

/** Plays the next move again, and the bot's answer to it. */
function redo(state: GomokuPlay): GomokuPlay {
  let count = 0;
  for (const { move } of mainLine(state.cursor.node)) {
    if (count > 0 && seatOf(state, move.color) === "human") break;
    count++;
  }
  return { ...state, ...CLEARED, cursor: forward(state.cursor, count) };
}

/**
 * Changes sides with the bot. Where two bots play, the human takes over the side to move; where two humans, the bot
 * does.
 */
function swap(state: GomokuPlay): GomokuPlay {
  const { seats, blackPlayer, cursor, isAssisted } = state;
  const swapped: GomokuPlay = soleHuman(state)
    ? { ...state, blackPlayer: 1 - blackPlayer }
    : { ...state, seats: seats.with(playerToAct(state)!, seats[0] === "bot" ? "human" : "bot") };
  const notice: Notice = { kind: "swapped", human: soleHuman(swapped)! };
  return { ...swapped, hint: null, notice, isAssisted: isAssisted || cursor.game.moves.length > 0 };
}
