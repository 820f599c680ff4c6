import type { Analysis } from "../gomoku/advisor.ts";
import { type Color, opponent, type Point, samePoint, type Stone } from "../gomoku/board.ts";
import { type Game, type Outcome, play, replay, rewind } from "../gomoku/game.ts";
import { describeOutcome, describeOverline, describeRefusal } from "../gomoku/wording.ts";
import { type GameTree, treeOf } from "../gomoku/tree.ts";
import { capitalized } from "../text.ts";

export const SEATS = ["human", "bot"] as const;

export type Seat = typeof SEATS[number];

/** Who plays, and how. */
export interface Lineup {
  readonly seats: Readonly<Record<Color, Seat>>;
  readonly level: number;
  /** The bot's longest time for a move. */
  readonly ms: number;
  readonly seed: number;
}

/** What the last action has to tell the player, and the squares that it is about. */
export interface Notice {
  readonly text: string;
  readonly points: readonly Point[];
  readonly isRefusal: boolean;
}

export interface GomokuPlay extends Lineup {
  readonly game: Game;
  /** Moves that were taken back, next first. */
  readonly future: readonly Stone[];
  readonly resigned: Color | null;
  /** A hint, an undo, a change of sides or a given position has helped. */
  readonly isAssisted: boolean;
  readonly hint: Point | "wanted" | null;
  readonly notice: Notice | null;
  /** The latest word from a search, and whose move it was about. */
  readonly thought: { readonly turn: Color; readonly analysis: Analysis } | null;
}

export type GomokuAction =
  | { readonly type: "move"; readonly point: Point }
  | { readonly type: "undo" | "redo" | "hint" | "swap" | "resign" }
  | { readonly type: "restore"; readonly state: GomokuPlay }
  | { readonly type: "say"; readonly text: string; readonly isRefusal?: boolean }
  | { readonly type: "thought" | "answer"; readonly game: Game; readonly analysis: Analysis };

export function startGomoku(game: Game, { seats, level, ms, seed }: Lineup): GomokuPlay {
  const isAssisted = game.moves.length + game.setup.length > 0;
  return {
    game,
    seats,
    level,
    ms,
    seed,
    future: [],
    resigned: null,
    isAssisted,
    hint: null,
    notice: null,
    thought: null,
  };
}

export function outcomeOf({ game, resigned }: GomokuPlay): Outcome | null {
  return resigned ? opponent(resigned) : game.outcome;
}

export function isBotsTurn(state: GomokuPlay): boolean {
  return !outcomeOf(state) && state.seats[state.game.turn] === "bot";
}

/** The color of the only human, if there is just one. */
export function soleHuman({ seats }: Lineup): Color | undefined {
  return seats.black === seats.white ? undefined : seats.black === "human" ? "black" : "white";
}

export function playerName(lineup: Lineup, color: Color): string {
  return lineup.seats[color] === "bot" ? `Bot, level ${lineup.level}` : soleHuman(lineup) ? "You" : "Human";
}

export function describeEnd(state: GomokuPlay): string | undefined {
  const outcome = outcomeOf(state);
  return outcome
    ? (state.resigned ? `${capitalized(state.resigned)} resigns. ` : "") + describeOutcome(outcome)
    : undefined;
}

export function recordOf(state: GomokuPlay): GameTree {
  const name = (color: Color): string => state.seats[color] === "bot" ? `Fives level ${state.level}` : "Human";
  return treeOf(state.game, {
    names: { black: name("black"), white: name("white") },
    result: outcomeOf(state) ?? undefined,
  });
}

export function updateGomoku(state: GomokuPlay, action: GomokuAction): GomokuPlay {
  switch (action.type) {
    case "move":
      return refuseHuman(state) ?? move(state, action.point);
    case "hint":
      return refuseHuman(state) ?? { ...state, hint: "wanted", notice: null };
    case "undo":
      return undo(state);
    case "redo":
      return redo(state);
    case "swap":
      return swap(state);
    case "resign":
      return resign(state);
    case "restore":
      return action.state;
    case "say":
      return { ...state, notice: { text: action.text, points: [], isRefusal: action.isRefusal ?? false } };
    case "thought":
    case "answer":
      return action.game === state.game ? hear(state, action.analysis, action.type === "answer") : state;
  }
}

function refuse(state: GomokuPlay, text: string, points: readonly Point[] = []): GomokuPlay {
  return { ...state, notice: { text, points, isRefusal: true } };
}

function refuseHuman(state: GomokuPlay): GomokuPlay | undefined {
  if (outcomeOf(state)) return refuse(state, "The game is over.");
  if (isBotsTurn(state)) return refuse(state, "It is the bot's move.");
}

function move(state: GomokuPlay, point: Point): GomokuPlay {
  const result = play(state.game, point);
  const { settings, turn } = state.game;
  if (!result.ok) return refuse(state, describeRefusal(result.refusal, settings), result.refusal.stones);
  const { game, overline } = result;
  const texts = [
    ...overline.length > 0 ? [describeOverline(overline.length, settings)] : [],
    ...game.turn === turn && !game.outcome ? [`${capitalized(opponent(turn))} has no legal move and passes.`] : [],
  ];
  // The bot answers at once, and must not wipe out what the human has yet to read.
  const kept = state.seats[turn] === "bot" && soleHuman(state) && !state.notice?.isRefusal ? state.notice : null;
  const notice = texts.length > 0 ? { text: texts.join(" "), points: overline, isRefusal: false } : kept;
  const future = state.future.length > 0 && samePoint(state.future[0], point) ? state.future.slice(1) : [];
  return { ...state, game, future, notice, hint: null };
}

function hear(state: GomokuPlay, analysis: Analysis, isFinal: boolean): GomokuPlay {
  const heard = { ...state, thought: { turn: state.game.turn, analysis } };
  if (!isFinal) return heard;
  if (!isBotsTurn(state)) return state.hint === "wanted" ? { ...heard, hint: analysis.best, isAssisted: true } : heard;
  const next = analysis.best && move(heard, analysis.best);
  if (!next || next.game === state.game) throw new Error(`The bot gave no legal move. ${next?.notice?.text ?? ""}`);
  return next;
}

const CLEARED = { hint: null, notice: null, thought: null };

/** Takes back the last human move, and with it the bot's answer. */
function undo(state: GomokuPlay): GomokuPlay {
  const { game, seats } = state;
  if (state.resigned) return { ...state, ...CLEARED, resigned: null, isAssisted: true };
  const count = game.moves.findLastIndex(({ color }) => seats[color] === "human");
  if (count < 0) return refuse(state, "There is no move of yours to take back.");
  const future = [...game.moves.slice(count), ...state.future];
  return { ...state, ...CLEARED, game: rewind(game, count), future, isAssisted: true };
}

function redo(state: GomokuPlay): GomokuPlay {
  const { future, seats } = state;
  if (future.length === 0 || state.resigned) return refuse(state, "There is nothing to redo.");
  const nextHuman = future.findIndex(({ color }, index) => index > 0 && seats[color] === "human");
  const count = nextHuman < 0 ? future.length : nextHuman;
  return { ...state, ...CLEARED, game: replay(state.game, future.slice(0, count)).game, future: future.slice(count) };
}

/**
 * Changes sides with the bot. Where two bots play, the human takes over the side to move; where two humans, the bot
 * does.
 */
function swap(state: GomokuPlay): GomokuPlay {
  if (outcomeOf(state)) return refuse(state, "The game is over.");
  const { black, white } = state.seats;
  const seats = black !== white
    ? { black: white, white: black }
    : { ...state.seats, [state.game.turn]: black === "bot" ? "human" : "bot" };
  const swapped = { ...state, seats, hint: null, isAssisted: state.isAssisted || state.game.moves.length > 0 };
  return updateGomoku(swapped, { type: "say", text: `You now play ${capitalized(soleHuman(swapped)!)}.` });
}

function resign(state: GomokuPlay): GomokuPlay {
  if (outcomeOf(state)) return refuse(state, "The game is over.");
  const resigned = soleHuman(state) ?? state.game.turn;
  if (state.seats[resigned] === "bot") return refuse(state, "Only a human can resign.");
  return { ...state, hint: null, notice: null, resigned };
}
