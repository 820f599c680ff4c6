import * as bansModule from "../board/bans.ts";
import type { CellSet } from "../board/cell_set.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as shapesModule from "../board/shapes.ts";
import { addEnds } from "./blocked_ends.ts";
import type { FoursObserver, FoursSearch } from "./fours_search.ts";
import * as tacticsModule from "./tactics.ts";
import * as threatsModule from "./threats.ts";

const { addBanChanges, isBanned, restsOnFalseThree } = bansModule;
const { CELL_BITS, CELL_MASK } = gridModule;
const { hasFourOrBetter, hasThreeOrBetter } = shapesModule;
const { blockOfFour } = tacticsModule;
const { FIVE } = threatsModule;

/**
 * Lists the moves that might threaten a win by fours, for a side to move that has no such win yet.
 *
 * The run that a move threatens can be played without the move up to some position, where the move first matters. There
 * it is part of a four, blocks the defender's four, lifts a ban on a four, or brings about a ban on a block. So a tour
 * of all the runs that can be played now meets every such move.
 */
export class Attacks implements FoursObserver {
  private rootPly = 0;

  /** The moves go in `cells`. They are not checked for bans. */
  constructor(private readonly board: SearchBoard, private readonly fours: FoursSearch, readonly cells: CellSet) {}

  /** Lists the moves that make a four or a three, open or closed. */
  listPlain(): void {
    const { codes, turn } = this.board;
    const { cells, count } = this.board.currentCandidates();
    this.cells.clear();
    for (let index = 0; index < count; index++) {
      if (hasThreeOrBetter(codes[cells[index]] >>> (16 * turn))) this.cells.add(cells[index]);
    }
  }

  /** Lists the quiet moves too. The arguments and the result are those of `FoursSearch.find`, which makes the tour. */
  listAll(breadth: number, mostPlies: number, mostNodes: number): number {
    this.listPlain();
    this.rootPly = this.board.ply;
    return this.fours.find(breadth, mostPlies, mostNodes, this);
  }

  onPosition(): void {
    const { board, cells } = this;
    const { turn, ply, log, logEnds, codes } = board;
    if (ply > this.rootPly) {
      for (let index = logEnds[ply - 2]; index < logEnds[ply - 1]; index += 3) {
        if (hasThreeOrBetter(codes[log[index]] >>> (16 * turn))) cells.add(log[index]);
      }
    }
    const { entries, start, end } = board.threats[turn ^ 1];
    for (let index = start; index < end; index++) {
      if (entries[index] >> CELL_BITS !== FIVE) continue;
      cells.add(entries[index] & CELL_MASK);
      if (board.hasEndBlocks) addEnds(board, entries[index] & CELL_MASK, turn ^ 1, cells);
    }
    if (board.hasBans(0) || board.hasBans(1)) this.addBanChanges();
  }

  private addBanChanges(): void {
    const { board, cells } = this;
    const { turn } = board;
    const { entries, start, end } = board.threats[turn];
    for (let index = start; index < end; index++) {
      const four = entries[index] & CELL_MASK;
      if (!hasFourOrBetter(board.codes[four] >>> (16 * turn))) continue;
      if (isBanned(board, four, turn)) {
        addBanChanges(board, four, turn, turn, cells);
        continue;
      }
      const block = blockOfFour(board, four);
      if (!restsOnFalseThree(board, block, turn ^ 1)) continue;
      board.layer.toggleTrial(four, turn);
      addBanChanges(board, block, turn ^ 1, turn, cells);
      board.layer.toggleTrial(four, turn);
    }
  }
}
