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
/** The length of the solo game that the menu offers. */
export const SHORT_GAME_ROUNDS = 10;

/** The most that each may be set to. The least is always 1. `rounds` are a duel's. */
export const MOST = { rolls: 6, strikes: 9, rounds: 20, soloRounds: 100 } as const;

export interface Rules {
  readonly rolls: number;
  readonly strikes: number;
}

export const DEFAULT_RULES: Rules = { rolls: MAX_ROLLS_PER_ROUND, strikes: MAX_STRIKES_PER_GAME };

export function rangeProblem(name: string, value: number, least: number, most: number): string | undefined {
  if (!Number.isInteger(value) || value < least || value > most) return `${name} is ${least} to ${most}, not ${value}.`;
}

/** Says which number is out of range, if one is. `rounds` are those of a duel. */
export function rulesProblem(rules: Rules, rounds: number | null = null): string | undefined {
  return rangeProblem("The number of rolls", rules.rolls, 1, MOST.rolls) ??
    rangeProblem("The number of strikes", rules.strikes, 1, MOST.strikes) ??
    rangeProblem("The number of rounds", rounds ?? 1, 1, MOST.rounds);
}

/** The same for a solo game, which may be longer. */
export function soloProblem(rules: Rules, rounds: number | null): string | undefined {
  return rulesProblem(rules) ?? rangeProblem("The number of rounds", rounds ?? 1, 1, MOST.soloRounds);
}
