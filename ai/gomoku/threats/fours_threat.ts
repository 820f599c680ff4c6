import * as bansModule from "../board/bans.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import { RUN_BANS } from "../board/line_rules.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as stoneLayerModule from "../board/stone_layer.ts";
import { type FoursObserver, FoursWalker } from "./fours_walker.ts";
import * as threatsModule from "./threats.ts";

const { restsOnFalseThree } = bansModule;
const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { VACANT } = stoneLayerModule;
const { DOUBLE_THREE, FIVE, FIVE_BIT, FOUR } = threatsModule;

const MOST_FOURS = 6;

/** The plies that `FoursThreat` may need beyond the position it is asked about. */
export const FOURS_THREAT_PLIES = 2 * MOST_FOURS + 4;

/** Finds out whether the side that has just moved threatens to win by fours, and which answers could matter. */
export class FoursThreat implements FoursObserver {
  /** After `find`, the first `count` are the cells that could spoil the threat. Any other loses to the same fours. */
  readonly answers: Cell[] = [];
  count = 0;
  readonly triesEveryFour = false;
  private readonly isAnswer: Uint8Array;
  private readonly walker: FoursWalker;

  constructor(private readonly board: SearchBoard) {
    this.isAnswer = new Uint8Array(board.grid.size);
    this.walker = new FoursWalker(board, undefined, this);
  }

  /** The plies in which the side to move would lose if it passed, or 0. Nothing may be decided or forced. */
  find(): number {
    const { board, answers } = this;
    while (this.count > 0) this.isAnswer[answers[--this.count]] = 0;
    if (board.threats[board.turn ^ 1].mask >> FOUR === 0) return 0;
    board.place(NO_CELL);
    const plies = this.walker.findWin(MOST_FOURS);
    board.undo();
    return plies && plies + 1;
  }

  allows(cell: Cell): boolean {
    return !restsOnFalseThree(this.board, cell, this.board.turn);
  }

  givesUp(): boolean {
    return false;
  }

  onStone(): void {}

  onLastFour(block: Cell): void {
    const attacker = this.board.turn ^ 1;
    this.addListed(attacker, FIVE_BIT);
    if (this.board.threats[attacker].find(FIVE, block) === NO_CELL) this.addWaysToLiftBan(block);
  }

  onWinningFour(cell: Cell, block: Cell): void {
    this.add(cell);
    this.add(block);
    // A stone on a cell that would make the defender a four now would have given it a five to play.
    this.addListed(this.board.turn ^ 1, ~(1 << DOUBLE_THREE));
  }

  private add(cell: Cell): void {
    if (this.isAnswer[cell] === 0) this.answers[this.count++] = cell;
    this.isAnswer[cell] = 1;
  }

  private addListed(side: number, threatBits: number): void {
    const { entries, start, end } = this.board.threats[side];
    for (let index = start; index < end; index++) {
      if (((threatBits >> (entries[index] >> CELL_BITS)) & 1) !== 0) this.add(entries[index] & CELL_MASK);
    }
  }

  /** A ban on runs depends on the cell's own lines alone. One on shapes may hang on stones anywhere on a 15x15 board. */
  private addWaysToLiftBan(banned: Cell): void {
    const { board } = this;
    const isLocal = board.bansOf(board.turn) === RUN_BANS;
    for (const cell of board.grid.square(banned, isLocal ? board.win : 3 * board.win)) {
      if (board.stones[cell] === VACANT && (!isLocal || board.areInLine(cell, banned))) this.add(cell);
    }
  }
}
