/** What the evaluations and the move scores know of a position besides its lines. */
import type { Grid } from "../board/grid.ts";
import { DOUBLE_THREE, FOUR, FOUR_PLUS, FOUR_THREE, WINNING_FOUR } from "../threats/threats.ts";

/** Move scores in one unit of log odds. */
export const MOVE_SCORE_UNIT = 32;

/** Move ordering knows how many rows and columns, up to this, a move is from each of the last two. */
export const NEAR_RADIUS = 4;
export const NEAR_COUNT = (NEAR_RADIUS + 1) * (NEAR_RADIUS + 2) / 2;
/** It also tells apart this many lines along each edge. */
export const EDGE_COUNT = 6;

export const KIND_BITS = 5;
export const KIND_COUNT = 1 << KIND_BITS;
/** For each shape: nothing, a closed two, an open two, a closed three, an open three, a four, or better. */
const GRADES = [0, 0, 0, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6];

const STRENGTH_COUNT = 5;
export const STAGE_COUNT = STRENGTH_COUNT * STRENGTH_COUNT;

/** The place of one move from another, up to symmetry; `NEAR_COUNT` if it is further than `NEAR_RADIUS`. */
export function nearIndex(rows: number, columns: number): number {
  const far = Math.max(Math.abs(rows), Math.abs(columns));
  return far > NEAR_RADIUS ? NEAR_COUNT : far * (far + 1) / 2 + Math.min(Math.abs(rows), Math.abs(columns));
}

/** A value for each place, by the offset between two cells. Offset 0 is in the middle, and the last entry is far away. */
export function nearTable({ stride }: Grid, valueOf: (place: number) => number): Int16Array {
  const center = NEAR_RADIUS * (stride + 1);
  const table = new Int16Array(2 * center + 2).fill(valueOf(NEAR_COUNT));
  for (let rows = -NEAR_RADIUS; rows <= NEAR_RADIUS; rows++) {
    for (let columns = -NEAR_RADIUS; columns <= NEAR_RADIUS; columns++) {
      table[center + rows * stride + columns] = valueOf(nearIndex(rows, columns));
    }
  }
  return table;
}

/** The index if it is from 0 to `last`, otherwise `last`, without a branch. */
export function clampIndex(index: number, last: number): number {
  const outside = (index | (last - index)) >> 31;
  return (index & ~outside) | (last & outside);
}

/** A context has a bit for each kind of threat from a double three to a winning four: the mover's above the other's. */
export const CONTEXT_BITS = 10;
const CONTEXT_SHIFT = DOUBLE_THREE;

export function contextOf(ownMask: number, otherMask: number): number {
  return (((ownMask >> CONTEXT_SHIFT) & 31) << 5) | ((otherMask >> CONTEXT_SHIFT) & 31);
}

/** A pattern's kind is the rough grades of its two strongest shapes. */
export function kindOf([first, second]: readonly number[]): number {
  return GRADES[first] * (GRADES[first] + 1) / 2 + GRADES[second];
}

const STRENGTH_OF_MASK = Uint8Array.from({ length: 256 }, (_, mask) => {
  const has = (threat: number): boolean => (mask & (1 << threat)) !== 0;
  return has(WINNING_FOUR) ? 4 : has(FOUR_THREE) ? 3 : has(DOUBLE_THREE) ? 2 : has(FOUR) || has(FOUR_PLUS) ? 1 : 0;
});

/** The stage of a fight is the strongest threat that each side could make, given the masks of their threat lists. */
export function stageOf(ownMask: number, otherMask: number): number {
  return STRENGTH_COUNT * STRENGTH_OF_MASK[ownMask & 255] + STRENGTH_OF_MASK[otherMask & 255];
}
