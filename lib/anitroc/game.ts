import { MAX_SEED, Random, type RandomState } from "../random.ts";
import { DEFAULT_RULES, type Rules, rulesProblem, soloProblem } from "./rules.ts";
import { type Dice, DICE_COUNT, FACES, getScore } from "./scoring.ts";

export interface Player {
  readonly score: number;
  readonly strikes: number;
  /** Rounds finished. */
  readonly rounds: number;
}

/** The decision that led to a game. Following `before` gives the whole history. */
export interface Decision {
  readonly before: Game;
  /** Positions from 0 to 4, in order. None means that the player stopped. */
  readonly rerolled: readonly number[];
  /** The dice once that was done. */
  readonly dice: Dice;
  /** What the round scored, or null if it goes on. */
  readonly points: number | null;
}

/** A solo game or a duel, with the dice rolled and waiting for a decision. It never changes. */
export interface Game {
  readonly rules: Rules;
  /** The most rounds that each player has. Null in an endless solo game. */
  readonly rounds: number | null;
  readonly players: readonly Player[];
  /** The index of the player to decide. */
  readonly turn: number;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly isOver: boolean;
  readonly last: Decision | null;
  readonly seed: number;
  readonly random: RandomState;
}

export interface GameOptions extends Partial<Rules> {
  /** From 0 to 2^32 - 1. The same seed and decisions give the same dice. */
  readonly seed: number;
  /** Makes it a duel of this many rounds each, unless it is `solo`. */
  readonly rounds?: number | null;
  /** With `rounds`, makes it a solo game of that length. */
  readonly solo?: boolean;
}

const ALL_POSITIONS = Array.from({ length: DICE_COUNT }, (_, position) => position);

function roll(dice: Dice, positions: readonly number[], random: Random): Dice {
  return ALL_POSITIONS.map((position) => positions.includes(position) ? 1 + random.below(FACES) : dice[position]);
}

/**
 * Starts a game and makes its first roll. Options out of range throw a `RangeError`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame } from "@fives/fives/anitroc";
 *
 * assert.equal(createGame({ seed: 7 }).dice.length, 5);
 * assert.equal(createGame({ seed: 7, rounds: 10 }).players.length, 2);
 * assert.equal(createGame({ seed: 7, rounds: 10, solo: true }).players.length, 1);
 * ```
 */
export function createGame(options: GameOptions): Game {
  const { seed, rolls = DEFAULT_RULES.rolls, strikes = DEFAULT_RULES.strikes, rounds = null } = options;
  const rules = { rolls, strikes };
  const isSolo = options.solo || rounds === null;
  const problem = isSolo ? soloProblem(rules, rounds) : rulesProblem(rules, rounds);
  if (problem) throw new RangeError(problem);
  if (seed !== seed >>> 0) throw new RangeError(`The seed is a whole number from 0 to ${MAX_SEED}, not ${seed}.`);
  const random = new Random(seed);
  const players = Array.from({ length: isSolo ? 1 : 2 }, () => ({ score: 0, strikes: 0, rounds: 0 }));
  const dice = roll([], ALL_POSITIONS, random);
  const start = { turn: 0, rollsLeft: rolls - 1, isOver: false, last: null };
  return { rules, rounds, players, dice, seed, random: random.state, ...start };
}

/**
 * Rerolls the dice at some positions, counted from 0; the others keep their places. Rerolling nothing, or using the
 * last roll, ends the round and starts the next. An impossible reroll throws a `RangeError`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame, getScore, reroll } from "@fives/fives/anitroc";
 *
 * const game = reroll(createGame({ seed: 7 }), [0, 4]);
 * assert.equal(reroll(game, []).players[0].score, getScore(game.dice));
 * ```
 */
export function reroll(game: Game, positions: readonly number[]): Game {
  if (game.isOver) throw new RangeError("The game is over.");
  if (!positions.every((position) => ALL_POSITIONS.includes(position))) {
    throw new RangeError(`Positions are 0 to ${DICE_COUNT - 1}, not [${positions.join(", ")}].`);
  }
  if (positions.length > 0 && game.rollsLeft === 0) throw new RangeError("No rolls are left in this round.");

  const random = new Random(game.random);
  const rerolled = ALL_POSITIONS.filter((position) => positions.includes(position));
  const dice = roll(game.dice, rerolled, random);
  const points = rerolled.length === 0 || game.rollsLeft === 1 ? getScore(dice) : null;
  const rolled = { ...game, dice, last: { before: game, rerolled, dice, points } };
  const next = points === null ? { ...rolled, rollsLeft: game.rollsLeft - 1 } : endRound(rolled, points, random);
  return { ...next, random: random.state };
}

function endRound(game: Game, points: number, random: Random): Game {
  const { score, strikes, rounds } = game.players[game.turn];
  const players = game.players.with(game.turn, {
    score: score + points,
    strikes: strikes + (points === 0 ? 1 : 0),
    rounds: rounds + 1,
  });
  const turn = [(game.turn + 1) % players.length, game.turn].find((index) =>
    players[index].strikes < game.rules.strikes && players[index].rounds !== game.rounds
  );
  if (turn === undefined) return { ...game, players, rollsLeft: 0, isOver: true };
  return { ...game, players, turn, dice: roll([], ALL_POSITIONS, random), rollsLeft: game.rules.rolls - 1 };
}

export function isDuel({ players }: Game): boolean {
  return players.length > 1;
}

/** The decisions so far, earliest first; with `most`, only the latest so many. */
export function decisionsOf(game: Game, most = Infinity): Decision[] {
  const decisions: Decision[] = [];
  for (let last = game.last; last && decisions.length < most; last = last.before.last) decisions.push(last);
  return decisions.reverse();
}

/** How often each face has come up. */
export function facesRolled(game: Game): number[] {
  const counts = new Array<number>(FACES).fill(0);
  const count = ({ last, dice, isOver }: Game): void => {
    for (const position of last?.rerolled ?? []) counts[last!.dice[position] - 1]++;
    if (!isOver && last?.points !== null) { for (const face of dice) counts[face - 1]++; }
  };
  for (const { before } of decisionsOf(game)) count(before);
  count(game);
  return counts;
}

/** The faces that stay when some positions are rerolled, lowest first. */
export function keptFaces(dice: Dice, rerolled: readonly number[]): number[] {
  return dice.filter((_, position) => !rerolled.includes(position)).sort();
}

/** The positions to reroll in order to keep some faces. */
export function positionsToReroll(dice: Dice, keep: readonly number[]): number[] {
  const wanted = [...keep];
  return ALL_POSITIONS.filter((position) => {
    const index = wanted.indexOf(dice[position]);
    if (index >= 0) wanted.splice(index, 1);
    return index < 0;
  });
}
