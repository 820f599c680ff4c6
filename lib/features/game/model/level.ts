/** Which level suits a player, going by their latest games against the bot. */
import { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from "../../../gomoku/advisor.ts";
import type { GameStore } from "../../game_store.ts";
import { type GomokuPlay, outcomeOf, soleHuman, type Suggestion } from "./game.ts";

/** So many wins or losses in a row at one level call for another. Wins without help count sooner. */
const STREAK = 3;
const UNAIDED_STREAK = 2;

/** The last few finished games against the bot, the latest first. */
export function latestResults(store: GameStore): GomokuPlay[] {
  return store.latestResults(STREAK);
}

/** The level that a player was last at. */
export function usualLevel(store: GameStore): number {
  return store.latestResults(1)[0]?.level ?? DEFAULT_LEVEL;
}

export function suggestionAfter(results: readonly GomokuPlay[]): Suggestion | null {
  const level = results[0]?.level;
  const isStreak = (count: number, counts: (state: GomokuPlay) => boolean): boolean =>
    results.length >= count && results.slice(0, count).every((state) => state.level === level && counts(state));
  const isWon = (state: GomokuPlay): boolean => outcomeOf(state) === soleHuman(state);
  if (isStreak(STREAK, (state) => !isWon(state) && outcomeOf(state) !== "draw")) {
    return level > MIN_LEVEL ? { level: level - 1, after: "losses", count: STREAK } : null;
  }
  const isUnaided = isStreak(UNAIDED_STREAK, (state) => isWon(state) && !state.isAssisted);
  const count = isStreak(STREAK, isWon) ? STREAK : isUnaided ? UNAIDED_STREAK : 0;
  return count > 0 && level < MAX_LEVEL ? { level: level + 1, after: "wins", count } : null;
}
