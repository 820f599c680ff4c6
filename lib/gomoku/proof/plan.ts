/**
 * A plan says how the attacker plays, whatever the defender does. It names no position, so one plan can serve many.
 * These meanings are part of the file format: changing one would break every proof that has been written.
 */

/** A square, as `row * columns + column`. */
export type Cell = number;

export const NO_STONE: Cell = -1;

/**
 * The plan of winning by at most `MOST_FOURS` fours, each after the first in a window with the stone of the one before.
 * Whoever follows it must find them.
 */
export const BY_FOURS = "fours";
export const MOST_FOURS = 8;

/** Whatever a plan says, an attacker who can make five does so. */
export type Plan = Step | typeof BY_FOURS;

export interface Step {
  /** `NO_STONE` if the attacker has no legal move. */
  readonly move: Cell;
  readonly answers: Answers;
}

/**
 * The plan after each reply. A reply that is not listed, and leaves the defender one stone short in some window, is
 * blocked there, and then the same answers hold again. Any other, and a pass, gets `otherwise`.
 */
export interface Answers {
  readonly listed: ReadonlyMap<Cell, Plan>;
  readonly otherwise: Plan;
}

/** By square, so that the checker does the same work however the plan came to be. */
export function inOrder(listed: Iterable<readonly [Cell, Plan]>): Map<Cell, Plan> {
  return new Map([...listed].sort((first, second) => first[0] - second[0]));
}

/** A hint, and no plan: whichever move blocks the defender's three or four, these answers may hold after it. */
export function afterAnyBlock(answers: Answers): Step {
  return { move: NO_STONE, answers };
}

export const ALL_BY_FOURS: Answers = { listed: new Map(), otherwise: BY_FOURS };
