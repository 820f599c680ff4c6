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
const { cellToBlock, findWinningFour, hasUnstoppableFork, immediateResult } = tacticsModule;
const { MAX_PLY } = threatListsModule;
const { FOUR, FOUR_PLUS } = threatsModule;

/** Watches a walk, for a caller that needs more than its length. */
export interface FoursObserver {
  /** Whether to try every four in every order, and not only those that prepare another on a line with the last. */
  readonly triesEveryFour: boolean;
  /** Asked before each four of the attacker's. */
  allows(cell: Cell): boolean;
  /** Whether the walk has gone too far, and must assume a win. */
  givesUp(): boolean;
  /** A four, a block, or a block that ends the run. */
  onStone(cell: Cell): void;
  /** The board holds a four that cannot be stopped. */
  onLastFour(block: Cell): void;
  /** On the way back from a win, with the board as it was before this four. */
  onWinningFour(cell: Cell, block: Cell): void;
}

/**
 * Walks runs of fours, depth first, until one wins. Its methods return the plies to that win, or 0, which is a proof
 * that there is none only if every four was tried. Hot path: it allocates nothing and leaves the board as it found it.
 *
 * Alone it is the quick search that ends each line of the main search: it stops with the budget, and takes a sure win
 * as read. With an observer it plays each win out to its last four.
 */
export class FoursWalker {
  private readonly triesEveryFour: boolean;

  constructor(
    private readonly board: SearchBoard,
    private readonly budget: Budget | undefined,
    private readonly observer?: FoursObserver,
  ) {
    this.triesEveryFour = observer?.triesEveryFour ?? false;
  }

  /** With the attacker to move, in any position. `previous` is the attacker's last four. */
  findWin(foursLeft: number, previous: Cell = NO_CELL): number {
    const { board, observer } = this;
    const result = immediateResult(board);
    if (result < 0) return 0;
    if (result > 0 && (observer === undefined || this.triesEveryFour)) return result;
    if (observer !== undefined && observer.givesUp()) return 1;
    const forced = result === 3 ? findWinningFour(board, board.turn) : cellToBlock(board);
    if (forced === NO_CELL) {
      return observer === undefined && hasUnstoppableFork(board) ? 5 : this.tryFours(foursLeft, previous);
    }
    // A block that is no four hands the move to the defender.
    if (board.threatAt(forced, board.turn) >= FOUR && board.ply < MAX_PLY - 4) return this.playFour(forced, foursLeft);
    observer?.onStone(forced);
    return 0;
  }

  /** With the attacker to move, where nothing is decided or forced. */
  tryFours(foursLeft: number, previous: Cell = NO_CELL): number {
    const { board, triesEveryFour } = this;
    const { turn } = board;
    const own = board.threats[turn];
    // Against a side with bans any four may win, because the block may be forbidden.
    const least = triesEveryFour || board.hasBans(turn ^ 1) ? FOUR : FOUR_PLUS;
    if (own.mask >> least === 0 || board.ply >= MAX_PLY - 4) return 0;
    for (let index = own.start, end = own.end; index < end; index++) {
      const threat = own.entries[index] >> CELL_BITS;
      const cell = own.entries[index] & CELL_MASK;
      if (threat < least || (previous !== NO_CELL && !triesEveryFour && !board.areInLine(cell, previous))) continue;
      if (isBanned(board, cell, turn)) continue;
      const plies = this.playFour(cell, threat >= FOUR_PLUS || this.observer !== undefined ? foursLeft : 0);
      if (plies > 0) return plies;
    }
    return 0;
  }

  private playFour(cell: Cell, foursLeft: number): number {
    const { board, budget, observer } = this;
    if (observer !== undefined && !observer.allows(cell)) return 0;
    observer?.onStone(cell);
    board.place(cell);
    const block = cellToBlock(board);
    let plies = 0;
    if (immediateResult(board) < 0) {
      plies = 3;
      observer?.onLastFour(block);
    } else if (foursLeft > 0 && (budget === undefined || !budget.isOver())) {
      observer?.onStone(block);
      board.place(block);
      plies = this.findWin(foursLeft - 1, cell);
      if (plies > 0) plies += 2;
      board.undo();
    }
    board.undo();
    if (plies > 0) observer?.onWinningFour(cell, block);
    return plies;
  }
}
