import { type LineRules, RUN_BANS, SHAPE_BANS } from "../board/line_rules.ts";
import {
  BROKEN_FOUR,
  CLOSED_THREE,
  FIVE_IN_LINE,
  FOUL,
  OPEN_FOUR,
  OPEN_THREE,
  SOLID_FOUR,
  SOLID_THREE,
} from "../board/shapes.ts";

/** What a stone on an empty cell would threaten, all four lines taken together, from the weakest up. */
export const QUIET = 0;
export const THREE = 1;
/** The shapes alone show a ban. A cell with another threat may be banned too: `isBanned` has the last word. */
export const BANNED = 2;
export const DOUBLE_THREE = 3;
export const FOUR = 4;
/** A four that also prepares another. */
export const FOUR_PLUS = 5;
export const FOUR_THREE = 6;
/** An open four or two fours: one block is not enough. */
export const WINNING_FOUR = 7;
export const FIVE = 8;

/** The board lists the cells from this threat up. The opponent's moves never lift a cell to it. */
export const LISTED = BANNED;

/** For masks that have a bit for each kind of threat. */
export const FIVE_BIT = 1 << FIVE;
export const WINNING_FOUR_BIT = 1 << WINNING_FOUR;
export const FOUR_BITS = (1 << FOUR) | (1 << FOUR_PLUS) | (1 << FOUR_THREE) | WINNING_FOUR_BIT;

export function threatOf(shapes: readonly number[], { win, bans }: LineRules): number {
  const count = (least: number, most: number): number =>
    shapes.reduce((total, shape) => total + (shape >= least && shape <= most ? 1 : 0), 0);
  const fours = count(BROKEN_FOUR, OPEN_FOUR);
  const threes = count(OPEN_THREE, SOLID_THREE);

  if (shapes.includes(FIVE_IN_LINE)) return FIVE;
  if (bans === SHAPE_BANS && (shapes.includes(FOUL) || fours >= 2)) return BANNED;
  if (bans === RUN_BANS && (count(SOLID_FOUR, SOLID_FOUR) >= 2 || (win > 3 && count(SOLID_THREE, SOLID_THREE) >= 2))) {
    return BANNED;
  }
  if (fours >= 2 || shapes.includes(OPEN_FOUR)) return WINNING_FOUR;
  if (fours === 1) return threes > 0 ? FOUR_THREE : count(CLOSED_THREE, OPEN_THREE) > 0 ? FOUR_PLUS : FOUR;
  // At three in a row every cell of an empty board makes several threes, and the lists must not hold the whole board.
  if (threes >= 2 && win > 3) return DOUBLE_THREE;
  return threes > 0 ? THREE : QUIET;
}
