import * as bansModule from "../board/bans.ts";
import type { CellSet } from "../board/cell_set.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as shapesModule from "../board/shapes.ts";
import { addEnds } from "./blocked_ends.ts";
import type { FoursObserver, FoursSearch } from "./fours_search.ts";
import * as tacticsModule from "./tactics.ts";

const { addBanChanges, restsOnFalseThree } = bansModule;
const { CELL_MASK, NO_CELL } = gridModule;
const { hasFourOrBetter } = shapesModule;
const { MOST_STOPPERS, writeFiveCells } = tacticsModule;

/** Finds out whether the side that has just moved threatens to win by fours, and which answers could matter. */
export class FoursThreat implements FoursObserver {
  private readonly fives = new Int32Array(MOST_STOPPERS);

  /** After `find`, `answers` holds the cells that could spoil the threat. Any other loses to the same fours. */
  constructor(private readonly board: SearchBoard, private readonly fours: FoursSearch, readonly answers: CellSet) {}

  /**
   * The plies in which the side to move would lose if it passed, or 0. Nothing may be decided or forced.
   * The arguments are those of `FoursSearch.find`.
   */
  find(breadth: number, mostPlies: number, mostNodes: number): number {
    const { board } = this;
    this.answers.clear();
    board.place(NO_CELL);
    const plies = this.fours.find(breadth, mostPlies - 1, mostNodes, this);
    board.undo();
    return plies && plies + 1;
  }

  onWinningFour(cell: Cell, isLast: boolean): void {
    const { board, answers, fives } = this;
    const attacker = board.turn;
    const defender = attacker ^ 1;
    answers.add(cell);
    const fiveCount = writeFiveCells(board, cell, attacker, fives, 0);
    if (board.hasEndBlocks) this.addEndsOfFives(cell, fiveCount);
    else if (fiveCount <= 2) { for (let index = 0; index < fiveCount; index++) answers.add(fives[index]); }

    // A stone on a cell that would make the defender a four now would have given it a five to play.
    const { entries, start, end } = board.threats[defender];
    for (let index = start; index < end; index++) {
      const counter = entries[index] & CELL_MASK;
      if (hasFourOrBetter(board.codes[counter] >>> (16 * defender))) answers.add(counter);
    }

    if (restsOnFalseThree(board, cell, attacker)) addBanChanges(board, cell, attacker, defender, answers);
    if (isLast && fiveCount === 1) {
      board.layer.toggleTrial(cell, attacker);
      addBanChanges(board, fives[0], defender, defender, answers);
      board.layer.toggleTrial(cell, attacker);
    }
  }

  /** A stone at an end of a five either spoils it, or gives the four before it a second block. */
  private addEndsOfFives(four: Cell, fiveCount: number): void {
    const { board, answers } = this;
    board.layer.toggleTrial(four, board.turn);
    for (const five of this.fives.subarray(0, fiveCount)) {
      answers.add(five);
      addEnds(board, five, board.turn, answers);
    }
    board.layer.toggleTrial(four, board.turn);
  }
}
