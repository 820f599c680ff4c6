/** What the move ordering knows of a cell besides its patterns. The search and the tuner share these. */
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

const LEVEL_COUNT = 5;
export const STAGE_COUNT = LEVEL_COUNT * LEVEL_COUNT;

export function nearIndex(rows: number, columns: number): number {
  const far = Math.max(Math.abs(rows), Math.abs(columns));
  return far * (far + 1) / 2 + Math.min(Math.abs(rows), Math.abs(columns));
}

/** A pattern's kind is the rough grades of its two strongest shapes. */
export function kindOf([first, second]: readonly number[]): number {
  return GRADES[first] * (GRADES[first] + 1) / 2 + GRADES[second];
}

const LEVEL_OF_MASK = Uint8Array.from({ length: 256 }, (_, mask) => {
  const has = (threat: number): boolean => (mask & (1 << threat)) !== 0;
  return has(WINNING_FOUR) ? 4 : has(FOUR_THREE) ? 3 : has(DOUBLE_THREE) ? 2 : has(FOUR) || has(FOUR_PLUS) ? 1 : 0;
});

/** The stage of a fight is the strongest threat that each side could make, given the masks of their threat lists. */
export function stageOf(ownMask: number, otherMask: number): number {
  return LEVEL_COUNT * LEVEL_OF_MASK[ownMask & 255] + LEVEL_OF_MASK[otherMask & 255];
}
