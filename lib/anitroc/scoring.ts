export const DICE_COUNT = 5;
export const FACES = 6;

/** Five faces, each from 1 to 6, in the order they lie. */
export type Dice = readonly number[];

export interface Combination {
  readonly name: string;
  readonly points: number;
  /** `counts` holds how many dice show each face, from one to six. */
  readonly isMetBy: (counts: readonly number[]) => boolean;
}

const alike = (least: number) => (counts: readonly number[]): boolean => counts.some((count) => count >= least);
const inSequence = (length: number) => (counts: readonly number[]): boolean =>
  counts.some((_, first) => first + length <= FACES && counts.slice(first, first + length).every((count) => count > 0));

/** The score table, best row first. The last row is the strike, which any dice meet. */
export const COMBINATIONS: readonly Combination[] = [
  { name: "ANITROC!", points: 200, isMetBy: alike(5) },
  { name: "Four of a kind", points: 100, isMetBy: alike(4) },
  { name: "Big straight", points: 50, isMetBy: inSequence(5) },
  { name: "Full house", points: 40, isMetBy: (counts) => counts.includes(3) && counts.includes(2) },
  { name: "Three of a kind", points: 30, isMetBy: alike(3) },
  { name: "Small straight", points: 20, isMetBy: inSequence(4) },
  { name: "Two pairs", points: 10, isMetBy: (counts) => counts.filter((count) => count >= 2).length === 2 },
  { name: "Strike", points: 0, isMetBy: () => true },
];

export const STRIKE = COMBINATIONS.length - 1;

function isFace(face: number): boolean {
  return Number.isInteger(face) && face >= 1 && face <= FACES;
}

export function countFaces(dice: readonly number[]): number[] {
  const counts = new Array<number>(FACES).fill(0);
  for (const face of dice) counts[face - 1]++;
  return counts;
}

/** The best row of the score table that the dice meet. */
export function combinationOf(dice: Dice): Combination {
  if (dice.length !== DICE_COUNT || !dice.every(isFace)) {
    throw new RangeError(`A hand is ${DICE_COUNT} dice, each from 1 to ${FACES}, not [${dice.join(", ")}].`);
  }
  const counts = countFaces(dice);
  return COMBINATIONS.find(({ isMetBy }) => isMetBy(counts))!;
}

/**
 * The points for five dice in any order. A strike is 0. Anything but five faces from 1 to 6 throws a `RangeError`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { getScore } from "@fives/fives/anitroc";
 *
 * assert.equal(getScore([3, 1, 3, 4, 2]), 20);
 * assert.equal(getScore([1, 2, 3, 5, 6]), 0);
 * ```
 */
export function getScore(dice: Dice): number {
  return combinationOf(dice).points;
}
