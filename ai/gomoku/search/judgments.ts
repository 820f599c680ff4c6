import type { SearchBoard } from "../board/search_board.ts";
import type { Evaluation } from "../evaluation/evaluation.ts";

/**
 * What the search knows of a position in which nothing is decided or forced, in one word: some flags, the rise, the
 * fall and the value. It is never 0.
 */
export type Judgment = number;

const IS_JUDGED = 1;
/** The mover must answer an open three. */
export const IS_THREATENED = 2;
/** The quick search by fours has found no win. */
export const HAS_NO_FOURS = 4;
const RISE_SHIFT = 3;
const FALL_SHIFT = 10;
const VALUE_SHIFT = 17;
const SWING_MASK = 127;

const SLOT_MASK = (1 << 18) - 2;
const MOVE_HASH = 0x2545f491;

export function valueOf(judgment: Judgment): number {
  return judgment >> VALUE_SHIFT;
}

export function riseOf(judgment: Judgment): number {
  return (judgment >> RISE_SHIFT) & SWING_MASK;
}

export function fallOf(judgment: Judgment): number {
  return (judgment >> FALL_SHIFT) & SWING_MASK;
}

/**
 * Each deepening meets most of the positions of the last one again, and prunes most of those again. What is kept here
 * is enough for that, so the board need not work their lines out.
 */
export class Judgments {
  /** Pairs of a check and a judgment. */
  private readonly words = new Int32Array(SLOT_MASK + 2);
  private salt = 0;

  constructor(private readonly board: SearchBoard, private readonly evaluation: Evaluation) {}

  /** The judgment of the board's position, or 0. The board need not be settled. */
  recall(): Judgment {
    const key = this.key();
    const slot = this.slotOf(key);
    return this.words[slot] === (key ^ this.salt) ? this.words[slot + 1] : 0;
  }

  judge(isThreatened: boolean): Judgment {
    const { evaluation } = this;
    const value = evaluation.evaluate();
    const swings = (Math.min(SWING_MASK, evaluation.fall) << FALL_SHIFT) |
      (Math.min(SWING_MASK, evaluation.rise) << RISE_SHIFT);
    return this.keep((value << VALUE_SHIFT) | swings | (isThreatened ? IS_THREATENED : 0) | IS_JUDGED);
  }

  keep(judgment: Judgment): Judgment {
    const key = this.key();
    const slot = this.slotOf(key);
    this.words[slot] = key ^ this.salt;
    return this.words[slot + 1] = judgment;
  }

  /** Takes no time: the old checks merely stop matching. */
  forget(): void {
    this.salt = (this.salt + MOVE_HASH) & 0x3fff_ffff;
  }

  /** The evaluations see the last move too. */
  private key(): number {
    return this.board.highHash ^ Math.imul(this.board.lastMove(1), MOVE_HASH);
  }

  private slotOf(key: number): number {
    return ((this.board.lowHash ^ (key >>> 12)) << 1) & SLOT_MASK;
  }
}
