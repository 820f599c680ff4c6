import type { Game } from "./game.ts";
import { MOST, rangeProblem, type Rules, rulesProblem } from "./rules.ts";
import { COMBINATIONS, type Dice } from "./scoring.ts";

/** How a duel stands, for the player about to decide. */
export interface Standing {
  /** The current round included. */
  readonly roundsLeft: number;
  readonly lead: number;
  readonly myStrikes: number;
  readonly theirStrikes: number;
  /** The opponent has already played the current round. */
  readonly second: boolean;
}

/** All that a bot may know. It never sees the random generator. */
export interface Position {
  readonly rules: Rules;
  readonly dice: Dice;
  readonly rollsLeft: number;
  /** In a solo game, the strikes so far. In an endless one they change the values, but never the best keep. */
  readonly strikes?: number;
  /** In a solo game of fixed length, the rounds left, this one included. */
  readonly roundsLeft?: number;
  readonly duel?: Standing;
}

/**
 * What the player to decide can see of a game, as a question for the bot.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame, positionOf } from "@fives/fives/anitroc";
 *
 * assert.equal(positionOf(createGame({ seed: 7, rounds: 3 })).duel?.roundsLeft, 3);
 * ```
 */
export function positionOf({ rules, dice, rollsLeft, rounds, players, turn }: Game): Position {
  const [me, them] = [players[turn], players[1 - turn]];
  if (rounds === null) return { rules, dice, rollsLeft, strikes: me.strikes };
  if (!them) return { rules, dice, rollsLeft, strikes: me.strikes, roundsLeft: rounds - me.rounds };
  const strikes = { myStrikes: me.strikes, theirStrikes: them.strikes };
  const duel = { roundsLeft: rounds - me.rounds, lead: me.score - them.score, ...strikes, second: turn === 1 };
  return { rules, dice, rollsLeft, duel };
}

const greatestDivisor = (first: number, second: number): number =>
  second === 0 ? first : greatestDivisor(second, first % second);

/** Every score is a multiple of this. */
export const POINT_STEP = COMBINATIONS.reduce((step, { points }) => greatestDivisor(step, points), 0);
export const MOST_POINTS = Math.max(...COMBINATIONS.map(({ points }) => points));

/** Says why no game could reach a position, leaving the dice aside. */
export function positionProblem({ rules, rollsLeft, strikes = 0, roundsLeft, duel }: Position): string | undefined {
  if (duel && roundsLeft !== undefined) return "A duel gives its rounds left in its standing, not beside it.";
  return rulesProblem(rules) ??
    rangeProblem(`With ${rules.rolls} rolls a round, the number of rolls left`, rollsLeft, 0, rules.rolls - 1) ??
    rangeProblem("The number of strikes so far", strikes, 0, rules.strikes - 1) ??
    rangeProblem("The number of rounds left", roundsLeft ?? 1, 1, MOST.soloRounds) ??
    (duel && standingProblem(rules, duel));
}

function standingProblem(rules: Rules, standing: Standing): string | undefined {
  const { roundsLeft, lead, myStrikes, theirStrikes, second } = standing;
  const mine = MOST.rounds - roundsLeft;
  const theirs = mine + (second ? 1 : 0);
  const here = `With ${roundsLeft} of at most ${MOST.rounds} rounds left,`;
  return rangeProblem("The number of rounds left", roundsLeft, 1, MOST.rounds) ??
    rangeProblem("While you are still playing, your number of strikes", myStrikes, 0, rules.strikes - 1) ??
    rangeProblem("The opponent's number of strikes", theirStrikes, 0, rules.strikes) ??
    rangeProblem(`${here} your number of strikes`, myStrikes, 0, mine) ??
    rangeProblem(`${here} the opponent's number of strikes`, theirStrikes, 0, theirs) ??
    rangeProblem(
      `${here} the lead`,
      lead,
      0 - MOST_POINTS * (theirs - theirStrikes),
      MOST_POINTS * (mine - myStrikes),
    ) ??
    (lead % POINT_STEP === 0
      ? undefined
      : `Every score is a multiple of ${POINT_STEP}, so the lead cannot be ${lead}.`);
}
