import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as weightsModule from "../weights/weights.ts";

const { CELL_BITS } = gridModule;
const { NEAR_RADIUS, nearIndex } = weightsModule;

/** Far-apart cells of a large board share a slot, which costs no more than a slightly worse order. */
const HISTORY_MASK = 0xfff;
const HISTORY_LIMIT = 1 << 14;
const HISTORY_SHIFT = 8;

/** Scores moves by how likely they are to be best: the fitted weights, plus what has worked in this search. */
export class MoveScores {
  /** By side: the bonus at each offset from the opponent's last move, and from one's own. The last entry is 0. */
  readonly nearLast: readonly Int16Array[];
  readonly nearOwn: readonly Int16Array[];
  /** The index of offset 0 in those tables. */
  readonly nearCenter: number;
  private readonly history = new Int16Array(2 * (HISTORY_MASK + 1));

  constructor(private readonly board: SearchBoard) {
    this.nearCenter = NEAR_RADIUS * (board.grid.stride + 1);
    this.nearLast = board.tables.moveBonuses.map(({ nearLast }) => this.byOffset(nearLast));
    this.nearOwn = board.tables.moveBonuses.map(({ nearOwn }) => this.byOffset(nearOwn));
  }

  private byOffset(bonuses: Int16Array): Int16Array {
    const table = new Int16Array(2 * this.nearCenter + 2);
    for (let rows = -NEAR_RADIUS; rows <= NEAR_RADIUS; rows++) {
      for (let columns = -NEAR_RADIUS; columns <= NEAR_RADIUS; columns++) {
        table[this.nearCenter + rows * this.board.grid.stride + columns] = bonuses[nearIndex(rows, columns)];
      }
    }
    return table;
  }

  /** For the side to move, in `MOVE_SCORE_UNIT`s. */
  of(cell: Cell): number {
    const { board, nearCenter } = this;
    const { turn, tables } = board;
    const code = board.codes[cell];
    const offset = turn * tables.whiteOffset;
    const far = 2 * nearCenter + 1;
    return tables.attack[offset + ((code >>> (16 * turn)) & 0xffff)] +
      tables.defense[offset + ((code >>> (16 - 16 * turn)) & 0xffff)] +
      this.nearLast[turn][clampIndex(cell - board.lastMove(1) + nearCenter, far)] +
      this.nearOwn[turn][clampIndex(cell - board.lastMove(2) + nearCenter, far)] +
      (this.history[2 * (cell & HISTORY_MASK) + turn] >> HISTORY_SHIFT);
  }

  /** Writes the candidates, packed with their scores, and returns the new end. `of`, unrolled for the hot loop. */
  writeCandidates(moves: Int32Array, end: number): number {
    const { board, nearCenter, history } = this;
    const { turn, tables, codes, candidates, candidateCount } = board;
    const { attack, defense } = tables;
    const offset = turn * tables.whiteOffset;
    const ownShift = 16 * turn;
    const nearLast = this.nearLast[turn];
    const nearOwn = this.nearOwn[turn];
    const fromLast = nearCenter - board.lastMove(1);
    const fromOwn = nearCenter - board.lastMove(2);
    const far = 2 * nearCenter + 1;
    for (let index = 0; index < candidateCount; index++) {
      const cell = candidates[index];
      const code = codes[cell];
      const score = attack[offset + ((code >>> ownShift) & 0xffff)] +
        defense[offset + ((code >>> (16 - ownShift)) & 0xffff)] +
        nearLast[clampIndex(cell + fromLast, far)] + nearOwn[clampIndex(cell + fromOwn, far)] +
        (history[2 * (cell & HISTORY_MASK) + turn] >> HISTORY_SHIFT);
      moves[end] = packMove(cell, score);
      // Without a branch: a cell that is taken or dead has code 0, and the next one overwrites it.
      end += (code | -code) >>> 31;
    }
    return end;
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

/** A move and its score in one word, so that the larger word is the better move. */
export function packMove(cell: Cell, score: number): number {
  return (score << CELL_BITS) | cell;
}
