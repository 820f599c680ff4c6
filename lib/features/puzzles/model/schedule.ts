/** When a puzzle that was failed, or a line of a repertoire, comes back: by FSRS, at growing intervals. */
import { createEmptyCard, fsrs, Rating } from "npm:ts-fsrs@6.0.1";
import type { GameStore } from "../../game_store.ts";

export const DAY_MS = 24 * 60 * 60_000;
/** Tries that are closer than this are one sitting, of which the first counts. And a day's puzzles are due all that day. */
export const SITTING_MS = DAY_MS / 2;

export interface Trial {
  readonly time: number;
  readonly isWon: boolean;
}

/** By the puzzle's id, the earliest first. */
export type Trials = ReadonlyMap<string, readonly Trial[]>;

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

export function storedTrials(store: GameStore): Trials {
  const notes = store.notes(
    "attempts",
    (fields) => ({ id: fields.text("id"), time: fields.integer("time"), isWon: fields.flag("isWon") }),
  );
  return Map.groupBy([...notes.values()].sort((first, second) => first.time - second.time), ({ id }) => id);
}

/** Nothing for a puzzle that is not on the schedule. */
export function dueTime(trials: readonly Trial[] = []): number | undefined {
  if (trials.length === 0) return undefined;
  const card = trials.reduce(
    (card, { time, isWon }) => scheduler.next(card, new Date(time), isWon ? Rating.Good : Rating.Again).card,
    createEmptyCard(new Date(trials[0].time)),
  );
  return card.due.getTime();
}
