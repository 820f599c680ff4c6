/** A game of ANITROC! in play: who may do what, the dice that are marked, and what counts as help. */
import { type Advice, type DiceAdvisor, STRATEGIES } from "../../../anitroc/advisor.ts";
import { createGame, type Decision, type Game, isDuel, reroll } from "../../../anitroc/game.ts";
import { positionOf } from "../../../anitroc/position.ts";
import { SHORT_GAME_ROUNDS } from "../../../anitroc/rules.ts";
import { getScore } from "../../../anitroc/scoring.ts";
import { Random } from "../../../random.ts";
import { type Actor, atKeyboard, isInCharge, type Player } from "../../../session/actor.ts";

export const DICE_SEATS = [...STRATEGIES, "human"] as const;

export type DiceSeat = typeof DICE_SEATS[number];

/** On a screen of a duel between devices, they say whose screen it is. */
export type DiceSeats = readonly DiceSeat[] & { readonly viewer?: Actor };

export interface DicePlay {
  readonly game: Game;
  /** One for each player. */
  readonly seats: DiceSeats;
  /** The positions marked for rerolling. */
  readonly marked: readonly number[];
  readonly showsHint: boolean;
  readonly usedHints: boolean;
  readonly isCoached: boolean;
  /** The player has asked to stop on a strike with rolls left, and must say whether they mean it. */
  readonly isAskingToStop: boolean;
  /** The one decision at which the coach explains why strikes matter. */
  readonly strikeLesson: Decision | null;
  /** How much of a duel has been solved. Its bots, its hints and its coach wait for all of it. */
  readonly solvedShare: number;
  /** In a duel that has been solved, the first player's chance before the first roll. */
  readonly firstPlayerChance: number | null;
  /**
   * A seed can be worked out from a few rolls, and then tells the dice to come. So in a duel between devices each
   * decision takes a fresh one: these are those of the latest decisions. Null in any other game.
   */
  readonly reseeds: readonly number[] | null;
}

export type DiceAction =
  | { readonly type: "mark"; readonly actor: Actor; readonly position: number }
  /** Rerolling nothing ends the round. */
  | { readonly type: "reroll"; readonly actor: Actor; readonly positions: readonly number[] }
  /** `stop` is the same, but asks first where that would take a strike with rolls left. `resume` answers no. */
  | { readonly type: "stop" | "resume"; readonly actor: Actor }
  | { readonly type: "hint" | "coach"; readonly actor: Actor }
  /** From now on, each decision takes a fresh seed. */
  | { readonly type: "unseed" }
  /** News from the solver of a duel. */
  | { readonly type: "solving"; readonly share: number }
  | { readonly type: "solved"; readonly firstPlayerChance: number };

export interface DiceRefusal {
  readonly code: "ended" | "not-your-turn" | "not-yours" | "no-rolls-left" | "no-such-die";
}

export function startDice(game: Game, seats: readonly DiceSeat[], isCoached = false): DicePlay {
  const unsolved = { solvedShare: 0, firstPlayerChance: null };
  const help = { showsHint: false, usedHints: false, isCoached, strikeLesson: null };
  return { game, seats, marked: [], isAskingToStop: false, reseeds: null, ...help, ...unsolved };
}

/** A solo game as the menu offers it. Null rounds make it endless. */
export function startSolo(seat: DiceSeat, seed: number, rounds: number | null = SHORT_GAME_ROUNDS): DicePlay {
  return startDice(createGame({ rounds, solo: true, seed }), [seat]);
}

/** A new game with the same rules and players. */
export function startAgain({ game, seats, isCoached, strikeLesson }: DicePlay, seed: number): DicePlay {
  const next = createGame({ ...game.rules, rounds: game.rounds, solo: !isDuel(game), seed });
  return { ...startDice(next, seats, isCoached), strikeLesson };
}

/** Whether the bot can answer at once. */
export function isSolved({ game, firstPlayerChance }: DicePlay): boolean {
  return !isDuel(game) || firstPlayerChance !== null;
}

/** The player whom the game is waiting for, unless it is over. */
export function playerToAct({ game }: DicePlay): Player | undefined {
  return game.isOver ? undefined : game.turn;
}

export function isHumansTurn({ game, seats }: DicePlay): boolean {
  return !game.isOver && seats[game.turn] === "human";
}

/** To stop now would be a strike, with rolls left. */
export function isNeedlessStrike({ dice, rollsLeft }: Game): boolean {
  return rollsLeft > 0 && getScore(dice) === 0;
}

/** Whether the last decision ended a bot's round in a game with a human, who is to read it before play goes on. */
export function hasBotEndedRound({ game: { last }, seats }: DicePlay): boolean {
  return last !== null && last.points !== null && seats[last.before.turn] !== "human" && seats.includes("human");
}

/** The actor of whatever is typed or clicked where the players share one keyboard. */
export function keyboardActor({ game, seats }: DicePlay): Actor {
  return atKeyboard(seats, game.turn);
}

function objectionTo(state: DicePlay, actor: Actor, choice: DiceAction["type"]): DiceRefusal | undefined {
  const { game, seats } = state;
  if (choice !== "coach" && actor !== playerToAct(state)) return { code: game.isOver ? "ended" : "not-your-turn" };
  if (choice !== "reroll" && !isInCharge(seats, actor)) return { code: "not-yours" };
  if (choice === "mark" && game.rollsLeft === 0) return { code: "no-rolls-left" };
}

export function updateDice(state: DicePlay, action: DiceAction): DicePlay | DiceRefusal {
  const objection = "actor" in action && objectionTo(state, action.actor, action.type);
  if (objection) return objection;
  const { game, marked } = state;
  switch (action.type) {
    case "mark": {
      if (!(action.position in game.dice)) return { code: "no-such-die" };
      const others = marked.filter((position) => position !== action.position);
      const toggled = others.length < marked.length ? others : [...marked, action.position].sort();
      return { ...state, marked: toggled, isAskingToStop: false };
    }
    case "reroll":
      if (!action.positions.every((position) => position in game.dice)) return { code: "no-such-die" };
      if (action.positions.length > 0 && game.rollsLeft === 0) return { code: "no-rolls-left" };
      return { ...state, game: reroll(game, action.positions), marked: [], showsHint: false, isAskingToStop: false };
    case "stop":
      if (isNeedlessStrike(game)) return { ...state, isAskingToStop: true };
      return updateDice(state, { type: "reroll", actor: action.actor, positions: [] });
    case "resume":
      return { ...state, isAskingToStop: false };
    case "hint":
      return { ...state, showsHint: true, usedHints: true, isAskingToStop: false };
    case "coach":
      return { ...state, isCoached: !state.isCoached };
    case "unseed":
      return { ...state, reseeds: state.reseeds ?? [] };
    case "solving":
      return { ...state, solvedShare: action.share };
    case "solved":
      return { ...state, solvedShare: 1, firstPlayerChance: action.firstPlayerChance };
  }
}

/** The same game, whose next dice follow from this seed. */
export function reseeded(game: Game, seed: number): Game {
  return { ...game, random: new Random(seed).state };
}

/** `updateDice`, with any dice that it rolls following from a fresh seed if the game calls for one. */
export function updateWithSeed(state: DicePlay, action: DiceAction, freshSeed: () => number): DicePlay | DiceRefusal {
  const next = updateDice(state, action);
  if ("code" in next || !state.reseeds || next.game === state.game) return next;
  const seed = freshSeed();
  const game = reroll(reseeded(state.game, seed), next.game.last!.rerolled);
  return { ...next, game, reseeds: [...state.reseeds, seed] };
}

/** What the bot whose turn it is means to do, once it knows. */
export function botsAdvice(advisor: DiceAdvisor, state: DicePlay): Advice | undefined {
  const { game, seats } = state;
  const seat = seats[game.turn];
  return game.isOver || seat === "human" || !isSolved(state) ? undefined : advisor.advise(positionOf(game), seat);
}

/** The hint that was asked for, once there is one. */
export function hintOf(advisor: DiceAdvisor, state: DicePlay): Advice | undefined {
  return state.showsHint && isSolved(state) ? advisor.advise(positionOf(state.game)) : undefined;
}
