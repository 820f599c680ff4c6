import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";

const { CELL_BITS } = gridModule;

const SLOT_BITS = 14;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
/** A merit stays within this many bits, and its sign. */
const MERIT_BITS = 14;
const MOST_REWARD = 6000;
const REWARD_PER_DEPTH = 60;
const MOVE_HASH = 0x9e3779b1 | 0;

/** Which moves have worked after the mover's own last move, whatever the reply was. */
export class FollowUps {
  private readonly merits = new Int16Array(1 << SLOT_BITS);

  constructor(private readonly board: SearchBoard) {}

  /** Adds up to `weight` times four to the score of each move from `first` up to `end`, or takes that off. */
  addTo(moves: Int32Array, first: number, end: number, weight: number): void {
    const { merits } = this;
    const base = this.base();
    for (let index = first; index < end; index++) {
      moves[index] += ((merits[(base + moves[index]) & SLOT_MASK] * weight) >> (MERIT_BITS - 2)) << CELL_BITS;
    }
  }

  /** Credits the move that caused a cut-off at this depth, and blames those from `first` up to `end`. */
  learn(bestMove: Cell, moves: Int32Array, first: number, end: number, depth: number): void {
    const base = this.base();
    const amount = Math.min(MOST_REWARD, REWARD_PER_DEPTH * depth);
    for (let index = first; index < end; index++) this.reward((base + moves[index]) & SLOT_MASK, -amount);
    this.reward((base + bestMove) & SLOT_MASK, amount);
  }

  fade(): void {
    const { merits } = this;
    for (let slot = 0; slot < merits.length; slot++) merits[slot] = (3 * merits[slot] / 4) | 0;
  }

  forget(): void {
    this.merits.fill(0);
  }

  /** The follow-ups of one move lie side by side, from here on. */
  private base(): number {
    return Math.imul(2 * this.board.lastMove(2) + this.board.turn, MOVE_HASH) >>> (32 - SLOT_BITS);
  }

  private reward(slot: number, amount: number): void {
    this.merits[slot] += amount - ((this.merits[slot] * Math.abs(amount)) >> MERIT_BITS);
  }
}
