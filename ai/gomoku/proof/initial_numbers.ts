import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as shapesModule from "../board/shapes.ts";
import * as threatsModule from "../threats/threats.ts";
import type { Evaluation } from "../evaluation/evaluation.ts";
import type { MoveStack } from "../search/move_stack.ts";

const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { hasThreeOrBetter } = shapesModule;
const { FOUR, THREE } = threatsModule;

export const T = {
  four: 64,
  bare: 80,
  three: 64,
  closed: 80,
  quiet: 88,
  widen: 112,
  aGap: 24,
  aVal: 8,
  ply: 2,
  aDis: 32,
  aDisGap: 0,
  aDisVal: 0,
  dPro: 56,
  dProGap: 8,
  dProVal: 8,
  dProFour: 0,
  dDis: 32,
  dGap: 24,
  dVal: 0,
  dFour: 64,
  follow: 48,
  reward: 8000,
  cap: 1200,
  aOver: 2,
  dOver: 8,
  eps: 4,
  winNodes: 40,
  threatNodes: 100,
  tourNodes: 100,
  busyA: 20,
  busyD: 64,
};
/** Far-apart cells of a large board share a slot. */
const FOLLOW_UP_MASK = 0xfff;

/** A number from its logarithm, in sixteenths of a doubling. */
function numberOf(log: number): number {
  const bounded = Math.max(0, Math.min(18 * 16, log));
  return ((16 + (bounded & 15)) << (bounded >> 4)) >> 4;
}

/** First guesses at the proof and disproof numbers of moves that have not been searched. */
export class InitialNumbers {
  /** By the attacker's last move: the move that last won after it. Most defenses fall to the same follow-up. */
  private readonly followUps = new Int32Array(FOLLOW_UP_MASK + 1);

  constructor(
    private readonly board: SearchBoard,
    private readonly evaluation: Evaluation,
    private readonly stack: MoveStack,
  ) {}

  /**
   * Writes each move on the stack, as its cell and its two numbers, from `end` on, and returns the new end.
   * With `hasMore` it adds `NO_CELL`, which stands for the quiet attacks that have not been listed.
   */
  write(isAttacking: boolean, hasMore: boolean, target: number[], end: number): number {
    const { board, stack: { moves, top } } = this;
    let topScore = moves[0] >> CELL_BITS;
    for (let index = 1; index < top; index++) topScore = Math.max(topScore, moves[index] >> CELL_BITS);
    const score = this.evaluation.evaluate();
    const shortfall = Math.max(0, T.cap - (isAttacking ? score : 0 - score));
    const gloom = ((shortfall * (isAttacking ? T.aVal : T.dProVal)) >> 8) + ((board.ply * T.ply) >> 2);
    const hope = ((T.cap - shortfall) * (isAttacking ? T.aDisVal : T.dVal)) >> 8;
    const followUp = this.followUps[board.lastMove(2) & FOLLOW_UP_MASK];
    for (let index = 0; index < top; index++) {
      const cell = moves[index] & CELL_MASK;
      const gap = topScore - (moves[index] >> CELL_BITS);
      target[end++] = cell;
      if (isAttacking) {
        target[end++] = numberOf(
          gloom + (cell === followUp ? T.three - T.follow : this.workOfAttack(cell) + ((gap * T.aGap) >> 6)),
        );
        target[end++] = numberOf(T.aDis + hope - ((gap * T.aDisGap) >> 6));
      } else {
        const isFour = board.threatAt(cell, board.turn) >= FOUR;
        target[end++] = numberOf(T.dPro + gloom - ((gap * T.dProGap) >> 6) + (isFour ? T.dProFour : 0));
        target[end++] = numberOf(T.dDis + hope + ((gap * T.dGap) >> 6) + (isFour ? T.dFour : 0));
      }
    }
    if (!hasMore) return end;
    target[end++] = NO_CELL;
    target[end++] = numberOf(T.widen + gloom);
    target[end++] = numberOf(T.aDis + hope);
    return end;
  }

  /** Notes that this move wins for the side to move. */
  learn(cell: Cell): void {
    this.followUps[this.board.lastMove(2) & FOLLOW_UP_MASK] = cell;
    this.stack.scores.reward(cell, T.reward);
  }

  forget(): void {
    this.followUps.fill(0);
    this.stack.scores.forget();
  }

  private workOfAttack(cell: Cell): number {
    const { board } = this;
    const threat = board.threatAt(cell, board.turn);
    if (threat >= FOUR) return threat === FOUR ? T.bare : T.four;
    return threat >= THREE ? T.three : hasThreeOrBetter(board.codes[cell] >>> (16 * board.turn)) ? T.closed : T.quiet;
  }
}
