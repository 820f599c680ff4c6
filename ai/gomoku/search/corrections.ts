import { CORRECTIONS_BYTES } from "../analysis/table_sizes.ts";
import type { SearchBoard } from "../board/search_board.ts";
import type { Tuning } from "./tuning.ts";

const SLOT_BITS = Math.log2(CORRECTIONS_BYTES / Int16Array.BYTES_PER_ELEMENT);
/** An error is kept in sixteenths of a point. */
const FRACTION_BITS = 4;
/** In points. A larger error is a tactic of that one position. */
const MOST_ERROR = 200;
/** In 256ths: how far one search's error moves those that are kept. Deeper searches count for more. */
const LEAST_RATE = 10;
const MOST_RATE = 80;
const KEY_HASH = 0x9e3779b1 | 0;
const MOVE_HASH = 0x2545f491;

function slotOf(kind: number, move: number, other: number): number {
  return Math.imul((Math.imul(other, MOVE_HASH) + (move << 4) + kind) | 0, KEY_HASH) >>> (32 - SLOT_BITS);
}

/**
 * What the search has learned of the evaluation's errors. A move that the evaluation misjudges in one line it mostly
 * misjudges in the others, so the errors are kept by each of the last two moves, alone and with each of the two before
 * it. Threads share them without locks: an update that is lost does no harm.
 */
export class Corrections {
  declare private readonly errors: Int16Array;

  constructor(
    private readonly board: SearchBoard,
    private readonly tuning: Tuning,
    memory: ArrayBufferLike = new ArrayBuffer(CORRECTIONS_BYTES),
  ) {
    this.errors = new Int16Array(memory);
  }

  /** The points to add to the evaluation of the board's position. */
  current(): number {
    if (this.isOff()) return 0;
    const { errors, board, board: { turn }, tuning } = this;
    const last = board.lastMove(1);
    const own = board.lastMove(2);
    const byMove = errors[slotOf(turn, last, 0)] + errors[slotOf(2 + turn, own, 0)];
    const third = board.lastMove(3);
    const byPair = errors[slotOf(4 + turn, last, own)] + errors[slotOf(6 + turn, last, third)];
    const byEarlier = errors[slotOf(8 + turn, own, third)] + errors[slotOf(10 + turn, own, board.lastMove(4))];
    return (byMove * tuning.correctByMove + byPair * tuning.correctByPair + byEarlier * tuning.correctByEarlierPair) >>
      (6 + FRACTION_BITS);
  }

  /** Notes that a search of the board's position came out so many points above its corrected evaluation. */
  learn(points: number, depth: number): void {
    if (this.isOff()) return;
    const { board, board: { turn } } = this;
    const error = Math.max(-MOST_ERROR, Math.min(MOST_ERROR, points)) << FRACTION_BITS;
    const rate = Math.min(MOST_RATE, LEAST_RATE + ((5 * depth) >> 4));
    const last = board.lastMove(1);
    const own = board.lastMove(2);
    this.move(slotOf(turn, last, 0), error, rate);
    this.move(slotOf(2 + turn, own, 0), error, rate);
    this.move(slotOf(4 + turn, last, own), error, rate);
    this.move(slotOf(6 + turn, last, board.lastMove(3)), error, rate);
    this.move(slotOf(8 + turn, own, board.lastMove(3)), error, rate);
    this.move(slotOf(10 + turn, own, board.lastMove(4)), error, rate);
  }

  /** What held two moves ago holds only in part. */
  fade(): void {
    const { errors } = this;
    for (let slot = 0; slot < errors.length; slot++) errors[slot] = (errors[slot] / 2) | 0;
  }

  forget(): void {
    this.errors.fill(0);
  }

  /** The pattern evaluation is not corrected, and should not pay for it. */
  private isOff(): boolean {
    return (this.tuning.correctByMove | this.tuning.correctByPair) === 0;
  }

  private move(slot: number, error: number, rate: number): void {
    this.errors[slot] += ((error - this.errors[slot]) * rate) >> 8;
  }
}
