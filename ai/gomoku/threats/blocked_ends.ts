/**
 * What Caro changes. A five can be stopped on its own cell, or by closing its far end if the near one is closed
 * already, so a four may have two blocks, and two cells that make five may share one.
 */
import { type Cell, CELL_BITS, CELL_MASK, NO_CELL, type Side } from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import { BROKEN_FOUR, FIVE_IN_LINE, lowestBit } from "../board/shapes.ts";
import { VACANT } from "../board/stone_layer.ts";
import { FIVE, WINNING_FOUR } from "./threats.ts";

/** The first cell from this one on, in steps, that holds no stone of the side. */
function endOf({ stones }: SearchBoard, cell: Cell, step: number, side: Side): Cell {
  do cell += step; while (stones[cell] === side + 1);
  return cell;
}

/** The other cell on which the opponent would spoil the five that this side threatens on a cell, or `NO_CELL`. */
function farEndOf(board: SearchBoard, five: Cell, side: Side): Cell {
  const { stones, steps } = board;
  const code = board.codes[five] >>> (16 * side);
  let farEnd = NO_CELL;
  for (let axis = 0; axis < 4; axis++) {
    if (((code >> (4 * axis)) & 15) !== FIVE_IN_LINE) continue;
    const ahead = endOf(board, five, steps[axis], side);
    const behind = endOf(board, five, -steps[axis], side);
    if (farEnd !== NO_CELL || Math.abs(ahead - behind) !== (board.win + 1) * steps[axis]) return NO_CELL;
    const closer = (side ^ 1) + 1;
    if (stones[ahead] === closer && stones[behind] === VACANT) farEnd = behind;
    else if (stones[behind] === closer && stones[ahead] === VACANT) farEnd = ahead;
    else return NO_CELL;
  }
  return farEnd;
}

/** A cell other than `except` on which the side to move stops every five of the opponent's, or `NO_CELL`. */
export function blockOfAllFives(board: SearchBoard, except: Cell = NO_CELL): Cell {
  const side = board.turn ^ 1;
  const { entries, start, end } = board.threats[side];
  let first = -1;
  let second = NO_CELL;
  for (let index = start; index < end; index++) {
    if (entries[index] >> CELL_BITS !== FIVE) continue;
    const five = entries[index] & CELL_MASK;
    const farEnd = farEndOf(board, five, side);
    if (first < 0) [first, second] = [five, farEnd];
    if (first !== five && first !== farEnd) first = NO_CELL;
    if (second !== five && second !== farEnd) second = NO_CELL;
  }
  return first > 0 && first !== except ? first : second !== except ? second : NO_CELL;
}

/** Adds the empty cells at the ends of each line that this side's stone on a cell would join. */
export function addEnds(board: SearchBoard, cell: Cell, side: Side, cells: { add(cell: Cell): unknown }): void {
  for (const step of board.steps) {
    const ends = [endOf(board, cell, step, side), endOf(board, cell, -step, side)];
    if (Math.abs(ends[0] - ends[1]) <= board.win * step) continue;
    for (const end of ends) if (board.stones[end] === VACANT) cells.add(end);
  }
}

/** Writes out the cells, from `end` on, on which the opponent would spoil this side's winning four. */
export function writeStoppers(board: SearchBoard, four: Cell, side: Side, cells: Int32Array, end: number): number {
  const { layer } = board;
  const code = board.codes[four];
  for (let axis = 0; axis < 4; axis++) {
    if (((code >>> (16 * side + 4 * axis)) & 15) < BROKEN_FOUR) continue;
    const black = layer.line(four, axis, 0);
    const white = layer.line(four, axis, 1);
    for (let empty = layer.lineMask & ~(black | white | (1 << layer.reach)); empty !== 0; empty &= empty - 1) {
      const bit = empty & -empty;
      const pair = side === 0 ? layer.shapes.pair(black, white | bit) : layer.shapes.pair(black | bit, white);
      const threat = board.threats[side].threatOf((code & ~(0xf000f << (4 * axis))) | (pair << (4 * axis)));
      if (threat < WINNING_FOUR) cells[end++] = four + (lowestBit(bit) - layer.reach) * board.steps[axis];
    }
  }
  return end;
}
