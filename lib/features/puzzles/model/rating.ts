/** The player's puzzle rating. It is worked out from their first try at each puzzle, as if that were a game against it. */
import type { GameStore } from "../../game_store.ts";

export const FIRST_RATING = 900;
/** The most that one result moves the rating. It starts high, to find a player's level within a dozen puzzles. */
const STEP = { first: 240, least: 32, halvedAfter: 8 };

export interface PuzzleResult {
  /** How many results there were before it. */
  readonly order: number;
  /** The puzzle's, when it was tried. */
  readonly rating: number;
  /** It was solved with no wrong move and no help. */
  readonly isWon: boolean;
}

/** By the puzzle's id. */
export type PuzzleResults = ReadonlyMap<string, PuzzleResult>;

export function storedResults(store: GameStore): PuzzleResults {
  return store.notes("puzzle-results", (fields) => ({
    order: fields.integer("order"),
    rating: fields.integer("rating"),
    isWon: fields.flag("isWon"),
  }));
}

/** Elo's formula. */
export function ratingOf(results: PuzzleResults): number {
  const inOrder = [...results.values()].sort((first, second) => first.order - second.order);
  return Math.round(inOrder.reduce((own, { rating, isWon }, count) => {
    const step = Math.max(STEP.least, STEP.first / (1 + count / STEP.halvedAfter));
    return own + step * (Number(isWon) - 1 / (1 + 10 ** ((rating - own) / 400)));
  }, FIRST_RATING));
}
