import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import * as moveFeaturesModule from "./move_features.ts";
import type { SearchBoard } from "../board/search_board.ts";
import { MoveBonuses } from "./move_bonuses.ts";
import type { PatternTables } from "./pattern_tables.ts";

const { CELL_BITS, CELL_MASK } = gridModule;
const { KIND_BITS, KIND_COUNT, stageOf } = moveFeaturesModule;

/** Far-apart cells of a large board share a slot, which costs no more than a slightly worse order. */
const HISTORY_MASK = 0xfff;
const HISTORY_LIMIT = 1 << 14;
const HISTORY_SHIFT = 8;

/** Scores moves by how likely they are to be best: the fitted weights, plus what has worked in this search. */
export class MoveScores {
  /** By side. */
  readonly bonuses: readonly MoveBonuses[];
  private readonly history = new Int16Array(2 * (HISTORY_MASK + 1));

  constructor(private readonly board: SearchBoard, readonly tables: PatternTables) {
    const [black, white] = tables.weights;
    const first = new MoveBonuses(board.grid, black);
    this.bonuses = [first, white === black ? first : new MoveBonuses(board.grid, white)];
  }

  /** One cell's score. Not for hot paths. */
  of(cell: Cell): number {
    const moves = Int32Array.of(cell);
    this.addTo(moves, 0, 1);
    return moves[0] >> CELL_BITS;
  }

  /**
   * Adds its score for the side to move, in `MOVE_SCORE_UNIT`s, to each move from `first` up to `end`.
   * A move is a cell with a score above it in one word, so that the larger word is the better move.
   */
  addTo(moves: Int32Array, first: number, end: number): void {
    const { board, history, tables } = this;
    const { turn, codes, threats } = board;
    const { attack, defense } = tables;
    const { byKinds, nearLast, nearOwn, nearCenter, nearEdge } = this.bonuses[turn];
    const offset = turn * tables.whiteOffset;
    const ownShift = 16 * turn;
    const stage = stageOf(threats[turn].mask, threats[turn ^ 1].mask) << (2 * KIND_BITS);
    const fromLast = nearCenter - board.lastMove(1);
    const fromOwn = nearCenter - board.lastMove(2);
    const far = 2 * nearCenter + 1;
    for (let index = first; index < end; index++) {
      const cell = moves[index] & CELL_MASK;
      const code = codes[cell];
      const own = attack[offset | ((code >>> ownShift) & 0xffff)];
      const other = defense[offset | ((code >>> (16 - ownShift)) & 0xffff)];
      const score = (own >> KIND_BITS) + (other >> KIND_BITS) +
        byKinds[stage | ((own & (KIND_COUNT - 1)) << KIND_BITS) | (other & (KIND_COUNT - 1))] +
        nearLast[clampIndex((cell + fromLast) | 0, far)] + nearOwn[clampIndex((cell + fromOwn) | 0, far)] +
        nearEdge[cell] + (history[((cell & HISTORY_MASK) << 1) | turn] >> HISTORY_SHIFT);
      moves[index] += score << CELL_BITS;
    }
  }

  /** Moves a cell's history, for the side to move, towards its limit or away from it. */
  reward(cell: Cell, amount: number): void {
    const slot = 2 * (cell & HISTORY_MASK) + this.board.turn;
    this.history[slot] += amount - ((this.history[slot] * Math.abs(amount) / HISTORY_LIMIT) | 0);
  }

  forget(): void {
    this.history.fill(0);
  }
}

/** The index if it is from 0 to `last`, otherwise `last`, without a branch. */
function clampIndex(index: number, last: number): number {
  const outside = (index | (last - index)) >> 31;
  return (index & ~outside) | (last & outside);
}
