/**
 * How many rolls a round allows, the first included.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame, MAX_ROLLS_PER_ROUND } from "@fives/fives/anitroc";
 *
 * assert.equal(createGame({ seed: 1 }).rollsLeft, MAX_ROLLS_PER_ROUND - 1);
 * ```
 */
export const MAX_ROLLS_PER_ROUND: number = 4;

/**
 * How many strikes end a player's game.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame, MAX_STRIKES_PER_GAME } from "@fives/fives/anitroc";
 *
 * assert.equal(createGame({ seed: 1 }).rules.strikes, MAX_STRIKES_PER_GAME);
 * ```
 */
export const MAX_STRIKES_PER_GAME: number = 3;

export const DEFAULT_DUEL_ROUNDS = 10;

/** The most that each may be set to. The least is always 1. */
export const MOST = { rolls: 6, strikes: 9, rounds: 20 } as const;

export interface Rules {
  readonly rolls: number;
  readonly strikes: number;
}

export const DEFAULT_RULES: Rules = { rolls: MAX_ROLLS_PER_ROUND, strikes: MAX_STRIKES_PER_GAME };

/** Says which number is out of range, if one is. */
export function rulesProblem(rules: Rules, rounds: number | null = null): string | undefined {
  const chosen = { ...rules, rounds: rounds ?? 1 };
  for (const name of ["rolls", "strikes", "rounds"] as const) {
    const value = chosen[name];
    if (!Number.isInteger(value) || value < 1 || value > MOST[name]) {
      return `The number of ${name} is 1 to ${MOST[name]}, not ${value}.`;
    }
  }
}
