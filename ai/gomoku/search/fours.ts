import * as bansModule from "../board/bans.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as tacticsModule from "../board/tactics.ts";
import * as threatListsModule from "../board/threat_lists.ts";
import * as threatsModule from "../board/threats.ts";
import type { Budget } from "./budget.ts";

const { isBanned } = bansModule;
const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { cellToBlock, hasUnstoppableFork, immediateResult } = tacticsModule;
const { MAX_PLY } = threatListsModule;
const { FOUR, FOUR_PLUS } = threatsModule;

/** The quick search for a win by continuous fours that ends each line of the main search. */
export class FoursSearch {
  constructor(private readonly board: SearchBoard, private readonly budget: Budget) {}

  /**
   * Returns the plies to a win, or 0, which is no proof that there is none: it tries only fours that prepare another,
   * each on a line with the one before. Nothing may be decided or forced in the position.
   * Hot path: allocates nothing and leaves the board as it found it.
   */
  findWin(foursLeft: number, previous: Cell = NO_CELL): number {
    const { board } = this;
    const { turn } = board;
    const own = board.threats[turn];
    // Against a side with bans any four may win, because the block may be forbidden.
    const least = (board.sidesWithBans & (2 >> turn)) !== 0 ? FOUR : FOUR_PLUS;
    if (own.mask >> least === 0 || board.ply >= MAX_PLY - 4) return 0;
    for (let index = own.start, end = own.end; index < end; index++) {
      const entry = own.entries[index];
      const cell = entry & CELL_MASK;
      if (entry >> CELL_BITS < least || (previous !== NO_CELL && !board.areInLine(cell, previous))) continue;
      if (isBanned(board, cell, turn)) continue;
      const plies = this.tryFour(cell, entry >> CELL_BITS >= FOUR_PLUS ? foursLeft : 0);
      if (plies > 0) return plies;
    }
    return 0;
  }

  private tryFour(cell: Cell, foursLeft: number): number {
    const { board } = this;
    board.place(cell);
    let plies = 0;
    if (immediateResult(board) < 0) plies = 3;
    else if (foursLeft > 0 && !this.budget.isOver()) {
      board.place(cellToBlock(board));
      const rest = this.continueAfter(cell, foursLeft - 1);
      if (rest > 0) plies = rest + 2;
      board.undo();
    }
    board.undo();
    return plies;
  }

  private continueAfter(previous: Cell, foursLeft: number): number {
    const { board } = this;
    const result = immediateResult(board);
    if (result !== 0) return result;
    const block = cellToBlock(board);
    if (block === NO_CELL) return hasUnstoppableFork(board) ? 5 : this.findWin(foursLeft, previous);
    return board.threatAt(block, board.turn) >= FOUR && board.ply < MAX_PLY - 4 ? this.tryFour(block, foursLeft) : 0;
  }
}
