import * as bansModule from "../board/bans.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as tacticsModule from "./tactics.ts";
import * as threatListsModule from "./threat_lists.ts";
import * as threatsModule from "./threats.ts";
import type { Budget } from "../search/budget.ts";

const { isBanned } = bansModule;
const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { blockOfFour, cellToBlock, hasUnstoppableFork, immediateResult, mayBecomeBanned, otherBlock } = tacticsModule;
const { MAX_PLY } = threatListsModule;
const { FOUR, FOUR_PLUS } = threatsModule;

/**
 * The quick search by fours that ends each line of the main search. It tries only fours that prepare another, each on
 * a line with the last, and takes a sure win as read. Its methods return the plies to a win, or 0, which proves
 * nothing: `FoursSearch` is the one to ask for that. Hot path: it allocates nothing.
 */
export class FoursWalker {
  constructor(private readonly board: SearchBoard, private readonly budget?: Budget) {}

  /** With the attacker to move, in any position. `previous` is the attacker's last four. */
  findWin(foursLeft: number, previous: Cell = NO_CELL): number {
    const { board } = this;
    const result = immediateResult(board);
    if (result !== 0) return Math.max(0, result);
    const forced = cellToBlock(board);
    if (forced === NO_CELL) return hasUnstoppableFork(board) ? 5 : this.tryFours(foursLeft, previous);
    // A block that is no four hands the move to the defender.
    return board.threatAt(forced, board.turn) >= FOUR && board.ply < MAX_PLY - 4 ? this.playFour(forced, foursLeft) : 0;
  }

  /** With the attacker to move, where nothing is decided or forced. */
  tryFours(foursLeft: number, previous: Cell = NO_CELL): number {
    const { board } = this;
    const { turn } = board;
    const own = board.threats[turn];
    // Against a side with bans any four may win, because the block may be forbidden.
    const least = board.hasBans(turn ^ 1) ? FOUR : FOUR_PLUS;
    if (own.mask >> least === 0 || board.ply >= MAX_PLY - 4) return 0;
    const seeksBans = least === FOUR;
    for (let index = own.start, end = own.end; index < end; index++) {
      const threat = own.entries[index] >> CELL_BITS;
      const cell = own.entries[index] & CELL_MASK;
      if (threat < least) continue;
      const isInLine = previous === NO_CELL || board.areInLine(cell, previous);
      const goesOn = isInLine && (threat >= FOUR_PLUS || this.preparesBan(cell));
      if (!goesOn && !(seeksBans && isBanned(board, blockOfFour(board, cell), turn ^ 1))) continue;
      if (isBanned(board, cell, turn)) continue;
      const plies = this.playFour(cell, goesOn ? foursLeft : 0);
      if (plies > 0) return plies;
    }
    return 0;
  }

  /** Whether the block of this four could make the block of another forbidden. */
  private preparesBan(four: Cell): boolean {
    const { board } = this;
    const { entries, start, end } = board.threats[board.turn];
    const block = blockOfFour(board, four);
    for (let index = start; index < end; index++) {
      const cell = entries[index] & CELL_MASK;
      if (entries[index] >> CELL_BITS < FOUR || cell === four || cell === block) continue;
      const laterBlock = blockOfFour(board, cell);
      if (board.areInLine(block, laterBlock) && mayBecomeBanned(board, laterBlock, board.turn ^ 1)) return true;
    }
    return false;
  }

  private playFour(cell: Cell, foursLeft: number): number {
    const { board } = this;
    board.place(cell);
    let plies = 0;
    if (immediateResult(board) < 0) plies = 3;
    else if (foursLeft > 0 && !this.budget?.isOver()) {
      const block = cellToBlock(board);
      plies = this.afterBlock(block, foursLeft, cell);
      const other = plies > 0 ? otherBlock(board, block) : NO_CELL;
      if (other !== NO_CELL) {
        const otherPlies = this.afterBlock(other, foursLeft, cell);
        plies = otherPlies && Math.max(plies, otherPlies);
      }
    }
    board.undo();
    return plies;
  }

  private afterBlock(block: Cell, foursLeft: number, four: Cell): number {
    this.board.place(block);
    const plies = this.findWin(foursLeft - 1, four);
    this.board.undo();
    return plies && plies + 2;
  }
}
