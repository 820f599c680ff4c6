import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import type { Policy } from "./evaluation.ts";

const { CELL_BITS } = gridModule;

/** Far-apart cells of a large board share a slot, which costs no more than a slightly worse order. */
const HISTORY_MASK = 0xfff;
const HISTORY_LIMIT = 1 << 14;
const HISTORY_SHIFT = 8;

/** Scores moves by how likely they are to be best: the policy, plus what has worked in this search. */
export class MoveScores {
  private readonly history = new Int16Array(2 * (HISTORY_MASK + 1));

  constructor(private readonly board: SearchBoard, readonly policy: Policy) {}

  /** One cell's score. Not for hot paths. */
  of(cell: Cell): number {
    const moves = Int32Array.of(cell);
    this.addTo(moves, 0, 1);
    return moves[0] >> CELL_BITS;
  }

  /** As `Policy.addScores`, with the history too. */
  addTo(moves: Int32Array, first: number, end: number): void {
    const { history, board: { turn } } = this;
    this.policy.addScores(moves, first, end);
    for (let index = first; index < end; index++) {
      moves[index] += (history[((moves[index] & HISTORY_MASK) << 1) | turn] >> HISTORY_SHIFT) << CELL_BITS;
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
