import * as bansModule from "../board/bans.ts";
import type { Cell, Side } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as shapesModule from "../board/shapes.ts";
import { VACANT } from "../board/stone_layer.ts";
import { blockOfAllFives, writeStoppers } from "./blocked_ends.ts";
import * as threatsModule from "./threats.ts";

const { isBanned, restsOnFalseThree } = bansModule;
const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { foursIn, lowestBit, winningGaps } = shapesModule;
const { BANNED, DOUBLE_THREE, FIVE, FIVE_BIT, FOUR_BITS, FOUR_THREE, QUIET, WINNING_FOUR, WINNING_FOUR_BIT } =
  threatsModule;

/** The cell where the side to move must block a five, or `NO_CELL` if no five is threatened. */
export function cellToBlock(board: SearchBoard): Cell {
  const theirs = board.threats[board.turn ^ 1];
  if ((theirs.mask & FIVE_BIT) === 0) return NO_CELL;
  return (board.hasEndBlocks ? blockOfAllFives(board) : NO_CELL) || theirs.find(FIVE);
}

/** Given `cellToBlock`, the second way to block, or `NO_CELL`. Only Caro has one. */
export function otherBlock(board: SearchBoard, block: Cell): Cell {
  return board.hasEndBlocks ? blockOfAllFives(board, block) : NO_CELL;
}

/** A legal move that gives this side two ways to five. */
export function findWinningFour(board: SearchBoard, side: Side): Cell {
  const { entries, start, end, mask } = board.threats[side];
  if ((mask & WINNING_FOUR_BIT) === 0) return NO_CELL;
  for (let index = start; index < end; index++) {
    const cell = entries[index] & CELL_MASK;
    if (entries[index] >> CELL_BITS === WINNING_FOUR && !isBanned(board, cell, side)) return cell;
  }
  return NO_CELL;
}

/** What the threat lists alone decide: a win in 1 or 3 plies, -2 for a loss in two, or 0. Exact. */
export function immediateResult(board: SearchBoard): number {
  const { turn } = board;
  if ((board.threats[turn].mask & FIVE_BIT) !== 0) return 1;
  const block = cellToBlock(board);
  if (block === NO_CELL) return findWinningFour(board, turn) === NO_CELL ? 0 : 3;
  if (board.hasEndBlocks) return blockOfAllFives(board) === NO_CELL ? -2 : 0;
  return board.threats[turn ^ 1].find(FIVE, block) !== NO_CELL || isBanned(board, block, turn) ? -2 : 0;
}

/** Whether a four-three or a double three wins in five plies, because no ban and no counter-four can get in its way. */
export function hasUnstoppableFork(board: SearchBoard): boolean {
  const { turn } = board;
  const own = board.threats[turn];
  if ((own.mask & ((1 << FOUR_THREE) | (1 << DOUBLE_THREE))) === 0) return false;
  if (board.hasBans(turn)) return false;
  // A cell that is banned now may be free after the next two stones.
  return (board.threats[turn ^ 1].mask & (FOUR_BITS | FIVE_BIT | (1 << BANNED))) === 0;
}

/** Writes out the cells that would make five after this side played on a cell. Returns the new end of `cells`. */
export function writeFiveCells(board: SearchBoard, cell: Cell, side: Side, cells: Int32Array, end: number): number {
  const { layer, planes } = board;
  for (let fours = foursIn(board.codes[cell] >>> (16 * side)); fours !== 0; fours &= fours - 1) {
    const axis = lowestBit(fours) >> 2;
    const firstBit = planes.bitOf(axis, cell) - layer.reach;
    const closed = planes.read(firstBit, side ^ 1) & layer.lineMask;
    const own = planes.read(firstBit, side) & layer.lineMask;
    let gaps = winningGaps(layer.sides[side], own & ~closed, closed, board.hasEndBlocks ? closed & ~own : 0);
    for (; gaps !== 0; gaps &= gaps - 1) cells[end++] = cell + (lowestBit(gaps) - layer.reach) * board.steps[axis];
  }
  return end;
}

/** Room for a cell and all the fives that it can threaten. */
export const MOST_STOPPERS = 40;

const fiveCells = new Int32Array(MOST_STOPPERS);

/** Where the opponent would have to block if the side to move made a four on this cell. */
export function blockOfFour(board: SearchBoard, cell: Cell): Cell {
  writeFiveCells(board, cell, board.turn, fiveCells, 0);
  return fiveCells[0];
}

/** Whether one more stone could make a cell forbidden to a side with bans: it has one of the two lines already. */
export function mayBecomeBanned(board: SearchBoard, cell: Cell, side: Side): boolean {
  return board.threatAt(cell, side) !== QUIET;
}

/** Works out the answers to an open three. */
export class Defenses {
  /** After `find`, its first entries are the answers. */
  readonly cells = new Int32Array(MOST_STOPPERS);
  private readonly stoppers = new Int32Array(MOST_STOPPERS);

  constructor(private readonly board: SearchBoard) {}

  /**
   * Finds every cell that stops all the attacker's winning fours at once, banned or not, and counts them.
   * Any other move, unless it is a four, loses. Returns -1 if no winning four is threatened.
   */
  find(attacker: Side): number {
    const { board, cells, stoppers } = this;
    const { entries, start, end, mask } = board.threats[attacker];
    if ((mask & WINNING_FOUR_BIT) === 0) return -1;
    let count = -1;
    for (let index = start; index < end && count !== 0; index++) {
      const cell = entries[index] & CELL_MASK;
      if (entries[index] >> CELL_BITS !== WINNING_FOUR || !this.staysLegal(cell, attacker)) continue;

      // A winning four is stopped on its own cell, or on one of its fives if it has only two.
      const target = count < 0 ? cells : stoppers;
      target[0] = cell;
      const stopperCount = board.hasEndBlocks
        ? writeStoppers(board, cell, attacker, target, 1)
        : writeFiveCells(board, cell, attacker, target, 1) === 3
        ? 3
        : 1;
      count = count < 0 ? stopperCount : this.keepCommon(count, stopperCount);
    }
    return count;
  }

  private staysLegal(cell: Cell, attacker: Side): boolean {
    return !restsOnFalseThree(this.board, cell, attacker) && !isBanned(this.board, cell, attacker);
  }

  private keepCommon(count: number, stopperCount: number): number {
    const { cells, stoppers } = this;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      for (let other = 0; other < stopperCount; other++) if (stoppers[other] === cell) cells[kept++] = cell;
    }
    return kept;
  }
}

/**
 * Some legal move for the side to move, near the play if there is one; `NO_CELL` if it must pass. Not for hot paths.
 */
export function anyLegalMove(board: SearchBoard): Cell {
  const isLegal = (cell: Cell): boolean => board.stones[cell] === VACANT && !isBanned(board, cell, board.turn);
  const { rows, columns } = board.grid;
  const center = board.lastMove(1) || board.grid.cellAt(rows >> 1, columns >> 1);
  for (let radius = 1; radius < 2 * Math.max(rows, columns); radius *= 2) {
    const cell = board.grid.square(center, radius).find(isLegal);
    if (cell) return cell;
  }
  return NO_CELL;
}
