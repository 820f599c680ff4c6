import * as bansModule from "../board/bans.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as stoneLayerModule from "../board/stone_layer.ts";
import * as tacticsModule from "../board/tactics.ts";
import * as threatsModule from "../board/threats.ts";

const { blackThreeAxes, isBanned } = bansModule;
const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { VACANT } = stoneLayerModule;
const { cellToBlock, findWinningFour, immediateResult } = tacticsModule;
const { DOUBLE_THREE, FIVE, FIVE_BIT, FOUR, FOUR_PLUS } = threatsModule;

const MOST_FOURS = 6;

/** The plies that `FoursThreat` may need beyond the position it is asked about. */
export const FOURS_THREAT_PLIES = 2 * MOST_FOURS + 4;

/** Finds out whether the side that has just moved threatens to win by fours, and which answers could matter. */
export class FoursThreat {
  /** After `find`, the first `count` are the cells that could spoil the threat. Any other loses to the same fours. */
  readonly answers: Cell[] = [];
  count = 0;
  private readonly isAnswer: Uint8Array;

  constructor(private readonly board: SearchBoard) {
    this.isAnswer = new Uint8Array(board.grid.size);
  }

  /** The plies in which the side to move would lose if it passed, or 0. Nothing may be decided or forced. */
  find(): number {
    const { board, answers } = this;
    while (this.count > 0) this.isAnswer[answers[--this.count]] = 0;
    if (board.threats[board.turn ^ 1].mask >> FOUR === 0) return 0;
    board.place(NO_CELL);
    const plies = this.attack(MOST_FOURS, NO_CELL);
    board.undo();
    return plies && plies + 1;
  }

  /** With the attacker to move. The answers are collected on the way back from a win. */
  private attack(foursLeft: number, previous: Cell): number {
    const { board } = this;
    const { turn } = board;
    const result = immediateResult(board);
    if (result < 0) return 0;
    const forced = result === 3 ? findWinningFour(board, turn) : cellToBlock(board);
    let plies = 0;
    if (forced !== NO_CELL) plies = board.threatAt(forced, turn) >= FOUR ? this.playFour(forced, foursLeft) : 0;
    else {
      const least = (board.sidesWithBans & (2 >> turn)) !== 0 ? FOUR : FOUR_PLUS;
      const { entries, start, end } = board.threats[turn];
      for (let index = start; index < end && plies === 0; index++) {
        const cell = entries[index] & CELL_MASK;
        if (entries[index] >> CELL_BITS < least || (previous !== NO_CELL && !board.areInLine(cell, previous))) continue;
        if (!isBanned(board, cell, turn)) plies = this.playFour(cell, foursLeft);
      }
    }
    // A stone on a cell that would make the defender a four now would have given it a five to play.
    if (plies > 0) this.addListed(turn ^ 1, ~(1 << DOUBLE_THREE));
    return plies;
  }

  private playFour(cell: Cell, foursLeft: number): number {
    const { board } = this;
    const attacker = board.turn;
    const threeAxes = attacker === 0 && board.sidesWithBans === 1 ? blackThreeAxes(board.codes[cell]) : 0;
    // In renju a white stone far away can turn a false three into a real one.
    if ((threeAxes & (threeAxes - 1)) !== 0) return 0;

    board.place(cell);
    const block = cellToBlock(board);
    let plies = 0;
    if (immediateResult(board) < 0) {
      plies = 3;
      this.addListed(attacker, FIVE_BIT);
      if (board.threats[attacker].find(FIVE, block) === NO_CELL) this.addWaysToLiftBan(block);
    } else if (foursLeft > 0) {
      board.place(block);
      plies = this.attack(foursLeft - 1, cell);
      board.undo();
      if (plies > 0) plies += 2;
    }
    board.undo();
    if (plies === 0) return 0;
    this.add(cell);
    this.add(block);
    return plies;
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

  /** A house ban depends on the cell's own lines alone. A renju ban may hang on stones anywhere on a renju board. */
  private addWaysToLiftBan(banned: Cell): void {
    const { board } = this;
    const isHouse = board.sidesWithBans === 3;
    for (const cell of board.grid.square(banned, isHouse ? board.win : 3 * board.win)) {
      if (board.stones[cell] === VACANT && (!isHouse || board.areInLine(cell, banned))) this.add(cell);
    }
  }
}
