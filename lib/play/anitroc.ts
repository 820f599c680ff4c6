import { type DiceAdvisor, STRATEGIES } from "../anitroc/advisor.ts";
import { type Game, reroll } from "../anitroc/game.ts";
import { positionOf } from "../anitroc/position.ts";
import { capitalized, formatNumber, plural } from "../text.ts";

export const DICE_SEATS = [...STRATEGIES, "human"] as const;

export type DiceSeat = typeof DICE_SEATS[number];

export interface DicePlay {
  readonly game: Game;
  /** One for each player. */
  readonly seats: readonly DiceSeat[];
  /** The positions marked for rerolling. */
  readonly marked: readonly number[];
  readonly showsHint: boolean;
  readonly usedHints: boolean;
  readonly isCoached: boolean;
}

export type DiceAction =
  | { readonly type: "mark"; readonly position: number }
  | { readonly type: "reroll"; readonly positions: readonly number[] }
  | { readonly type: "hint" | "coach" };

export function startDice(game: Game, seats: readonly DiceSeat[], isCoached = false): DicePlay {
  return { game, seats, marked: [], showsHint: false, usedHints: false, isCoached };
}

export function isHumansTurn({ game, seats }: DicePlay): boolean {
  return !game.isOver && seats[game.turn] === "human";
}

export function updateDice(state: DicePlay, action: DiceAction): DicePlay {
  const { game, marked } = state;
  switch (action.type) {
    case "mark": {
      if (!isHumansTurn(state) || game.rollsLeft === 0) return state;
      const others = marked.filter((position) => position !== action.position);
      return { ...state, marked: others.length < marked.length ? others : [...marked, action.position].sort() };
    }
    case "reroll":
      return game.isOver ? state : { ...state, game: reroll(game, action.positions), marked: [], showsHint: false };
    case "hint":
      return isHumansTurn(state) ? { ...state, showsHint: true, usedHints: true } : state;
    case "coach":
      return { ...state, isCoached: !state.isCoached };
  }
}

/** What the bot in the seat to move does. A human's seat gets the best play. */
export function botAction({ game, seats }: DicePlay, advisor: DiceAdvisor): DiceAction {
  const seat = seats[game.turn];
  return { type: "reroll", positions: advisor.advise(positionOf(game), seat === "human" ? "optimal" : seat).reroll };
}

export function seatName({ seats }: Pick<DicePlay, "seats">, index: number): string {
  if (seats[index] !== "human") return `${capitalized(seats[index])} bot`;
  return seats.filter((seat) => seat === "human").length > 1 ? `Player ${index + 1}` : "You";
}

export function describeDiceEnd(state: DicePlay): string {
  const [first, second] = state.game.players;
  if (!second) return `Game over: ${formatNumber(first.score)} points in ${plural(first.rounds, "round")}.`;
  const [high, low] = [first.score, second.score].sort((one, other) => other - one).map((score) => formatNumber(score));
  if (high === low) return `The duel is a tie, ${high} each.`;
  const winner = seatName(state, first.score > second.score ? 0 : 1);
  return `${winner} ${winner === "You" ? "win" : "wins"} the duel, ${high} to ${low}!`;
}
