import * as bansModule from "../board/bans.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as stoneLayerModule from "../board/stone_layer.ts";
import type { Budget } from "../search/budget.ts";
import type { FoursTable } from "./fours_table.ts";
import * as tacticsModule from "./tactics.ts";
import * as threatListsModule from "./threat_lists.ts";
import * as threatsModule from "./threats.ts";

const { isBanned, isBannedAfter, restsOnFalseThree } = bansModule;
const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { highHashOf, lowHashOf } = stoneLayerModule;
const { blockOfFour, cellToBlock, findWinningFour, immediateResult, otherBlock } = tacticsModule;
const { MAX_PLY } = threatListsModule;
const { FIVE, FIVE_BIT, FOUR, FOUR_PLUS, WINNING_FOUR } = threatsModule;

/** Which runs a search tries. In a linked run each four follows from the one before; few wins need any other. */
export const PROMISING_RUNS = 0;
export const LINKED_RUNS = 1;
export const ALL_RUNS = 2;

/** Puts the fours that follow from the last one before all others. */
const LINK_BONUS = 8;
/** With more threats than this, a four's lines are quicker to read than the list. */
const LONG_LIST = 64;

/** Watches a search, for a caller that needs more than its result. */
export interface FoursObserver {
  /** At each position reached, with the attacker to move. The table then only keeps one from being seen twice. */
  onPosition?(): void;
  /** On the way back from a win, with the board as it was before this four. */
  onWinningFour?(cell: Cell, isLast: boolean): void;
}

/** The solver's search for a win by fours, depth first. It is exact about bans, on both sides. */
export class FoursSearch {
  /** Whether the last search ran out of nodes or time, and whether a run was longer than it allowed. */
  wasStopped = false;
  wasCutShort = false;
  /** After a win, by ply: its fours and their blocks, up to the last four. */
  readonly run = new Int32Array(MAX_PLY);
  private breadth = ALL_RUNS;
  private rootPly = 0;
  private lastPly = 0;
  private lastNode = 0;
  private observer: FoursObserver | undefined;
  private salt = 0;
  private tours = 0;
  /** The fours still to try at each ply, with their order above them. */
  private readonly fours: number[] = [];
  private top = 0;

  constructor(private readonly board: SearchBoard, private readonly budget: Budget, readonly table: FoursTable) {}

  forget(): void {
    this.table.clear();
    this.tours = 0;
  }

  /**
   * The plies in which the side to move makes five by fours, or 0. With `ALL_RUNS`, neither stopped nor cut short,
   * 0 is a proof that it cannot.
   */
  find(breadth: number, mostPlies: number, mostNodes: number, observer?: FoursObserver): number {
    const { board } = this;
    this.wasStopped = this.wasCutShort = false;
    const own = board.threats[board.turn];
    if ((own.mask & FIVE_BIT) !== 0) {
      this.run[board.ply] = own.find(FIVE);
      return 1;
    }
    this.breadth = breadth;
    this.rootPly = board.ply;
    this.lastPly = Math.min(MAX_PLY - 2, board.ply + mostPlies);
    this.lastNode = this.budget.nodes + mostNodes;
    this.observer = observer;
    this.salt = observer?.onPosition === undefined ? 0 : ++this.tours;
    return this.search(NO_CELL, NO_CELL);
  }

  private search(lastFour: Cell, lastBlock: Cell): number {
    const { board, fours } = this;
    const { turn, ply } = board;
    if (this.salt !== 0) this.observer!.onPosition!();
    const { entries, start, end, mask } = board.threats[turn];
    if (mask >> FOUR === 0) return 0;
    if (ply + 3 > this.lastPly) return this.cutShort();

    const forced = cellToBlock(board);
    if (forced !== NO_CELL && board.hasEndBlocks) {
      return immediateResult(board) < 0 ? 0 : this.blockWith(forced) || this.blockWith(otherBlock(board, forced));
    }
    if (forced !== NO_CELL) {
      const threat = board.threatAt(forced, turn);
      if (threat < FOUR || board.threats[turn ^ 1].find(FIVE, forced) !== NO_CELL) return 0;
      if (isBanned(board, forced, turn)) return 0;
      const block = blockOfFour(board, forced);
      return threat === WINNING_FOUR || this.cannotBlock(forced, block) ? this.winAt(forced) : this.play(forced, block);
    }
    const winningFour = findWinningFour(board, turn);
    if (winningFour !== NO_CELL) return this.winAt(winningFour);

    const first = this.top;
    const facesBans = board.hasBans(turn ^ 1);
    let top = first;
    for (let index = start; index < end; index++) {
      const threat = entries[index] >> CELL_BITS;
      const cell = entries[index] & CELL_MASK;
      if (threat < FOUR) continue;
      let isLinked = lastFour === NO_CELL || board.areInLine(cell, lastFour);
      if (facesBans) {
        const block = blockOfFour(board, cell);
        if (this.cannotBlock(cell, block) && !isBanned(board, cell, turn)) return this.winAt(cell);
        isLinked ||= board.areInLine(block, lastBlock);
      }
      if (this.breadth !== ALL_RUNS) {
        if (!isLinked && !(this.breadth === LINKED_RUNS && this.followsFromRun(cell))) continue;
        if (threat < FOUR_PLUS && !facesBans && this.salt === 0 && !this.hasPartner(cell)) continue;
      }
      fours[top++] = entries[index] + (isLinked ? LINK_BONUS << CELL_BITS : 0);
    }
    if (top > first && ply + 5 > this.lastPly) return this.cutShort();

    let plies = 0;
    while (top > first && plies === 0 && !this.wasStopped) {
      let best = first;
      for (let index = first + 1; index < top; index++) if (fours[index] > fours[best]) best = index;
      const cell = fours[best] & CELL_MASK;
      fours[best] = fours[--top];
      this.top = top;
      if (!isBanned(board, cell, turn)) plies = this.play(cell, blockOfFour(board, cell));
    }
    this.top = first;
    return plies;
  }

  /** Under Caro rules: answers the defender's four with a block that must be a four too. */
  private blockWith(cell: Cell): number {
    const { board } = this;
    const threat = cell === NO_CELL ? 0 : board.threatAt(cell, board.turn);
    return threat < FOUR ? 0 : threat === WINNING_FOUR ? this.winAt(cell) : this.play(cell, blockOfFour(board, cell));
  }

  /** Whether a four is on a line with an earlier one of this run. */
  private followsFromRun(cell: Cell): boolean {
    const { board } = this;
    for (let back = 4; back <= board.ply - this.rootPly; back += 2) {
      if (board.areInLine(cell, board.lastMove(back))) return true;
    }
    return false;
  }

  /** Whether a bare four could help another, which then would prepare a third. */
  private hasPartner(four: Cell): boolean {
    const { board } = this;
    const { entries, start, end } = board.threats[board.turn];
    if (end - start > LONG_LIST) return this.hasPartnerOnLines(four);
    let block = NO_CELL;
    for (let index = start; index < end; index++) {
      const cell = entries[index] & CELL_MASK;
      if (entries[index] >> CELL_BITS < FOUR || cell === four || !board.areInLine(cell, four)) continue;
      if (cell !== (block ||= blockOfFour(board, four))) return true;
    }
    return false;
  }

  private hasPartnerOnLines(four: Cell): boolean {
    const { board, board: { steps, turn, win } } = this;
    const block = blockOfFour(board, four);
    for (let axis = 0; axis < 4; axis++) {
      for (let distance = 1 - win; distance < win; distance++) {
        const cell = four + distance * steps[axis];
        if (cell !== four && cell !== block && board.threatAt(cell, turn) >= FOUR) return true;
      }
    }
    return false;
  }

  private cannotBlock(four: Cell, block: Cell): boolean {
    const { board } = this;
    const defender = board.turn ^ 1;
    // The four itself can lift a ban, and can bring one about only by making a false three real.
    return (isBanned(board, block, defender) || restsOnFalseThree(board, block, defender)) &&
      isBannedAfter(board, block, defender, four, board.turn);
  }

  private play(four: Cell, block: Cell): number {
    const { board, table, budget } = this;
    const { ply, turn } = board;
    const pliesLeft = this.lastPly - ply - 2;
    // Where there may be two blocks, an entry stands for the position before them.
    const blockStone = board.hasEndBlocks ? -1 : 2 * block + (turn ^ 1);
    const lowHash = board.lowHash ^ lowHashOf(2 * four + turn) ^ lowHashOf(blockStone);
    // A narrower search's failure says nothing to a wider one.
    const highHash = board.highHash ^ highHashOf(2 * four + turn) ^ highHashOf(blockStone) ^
      ((this.salt << 2) | this.breadth);
    const searched = table.probe(lowHash, highHash);
    if (searched >= pliesLeft && searched > 0) return searched < MAX_PLY ? this.cutShort() : 0;
    if (budget.isOver() || budget.nodes >= this.lastNode) {
      this.wasStopped = true;
      return 0;
    }

    const { wasCutShort } = this;
    this.wasCutShort = false;
    board.place(four);
    const plies = board.hasEndBlocks ? this.afterEitherBlock(four) : this.afterBlock(four, block);
    board.undo();
    if (plies === 0 && !this.wasStopped) table.store(lowHash, highHash, this.wasCutShort ? pliesLeft : MAX_PLY);
    this.wasCutShort ||= wasCutShort;
    if (plies === 0) return 0;
    this.run[ply] = four;
    this.observer?.onWinningFour?.(four, false);
    return plies + 2;
  }

  private afterBlock(four: Cell, block: Cell): number {
    const { board } = this;
    board.place(block);
    const plies = this.search(four, block);
    board.undo();
    this.run[board.ply] = block;
    return plies;
  }

  /** The run must win against both blocks. The one that holds out longer stays in `run`. */
  private afterEitherBlock(four: Cell): number {
    const { board, run } = this;
    const block = cellToBlock(board);
    const other = otherBlock(board, block);
    const plies = this.afterBlock(four, block);
    // A tour must see the positions after both.
    if (other === NO_CELL || (plies === 0 && this.salt === 0)) return plies;
    const firstRun = run.slice(board.ply, board.ply + plies);
    const otherPlies = this.afterBlock(four, other);
    if (plies >= otherPlies) run.set(firstRun, board.ply);
    return plies && otherPlies && Math.max(plies, otherPlies);
  }

  private winAt(four: Cell): number {
    this.run[this.board.ply] = four;
    this.observer?.onWinningFour?.(four, true);
    return 3;
  }

  private cutShort(): number {
    this.wasCutShort = true;
    return 0;
  }
}
