import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as shapesModule from "../board/shapes.ts";
import * as threatsModule from "../threats/threats.ts";
import type { Evaluation } from "../evaluation/evaluation.ts";
import type { MoveStack } from "../search/move_stack.ts";
import { DECISIVE } from "../search/scores.ts";
import type { TranspositionTable } from "../search/transposition.ts";
import { PROOF_TUNING } from "./proof_tuning.ts";

const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { hasThreeOrBetter } = shapesModule;
const { FOUR, FOUR_PLUS, THREE } = threatsModule;

const tuning = PROOF_TUNING;

/** Far-apart cells of a large board share a slot. */
const FOLLOW_UP_MASK = 0xfff;

/** A number from its logarithm, in sixteenths of a doubling. */
function numberOf(log: number): number {
  const bounded = Math.max(0, Math.min(18 * 16, log));
  return ((16 + (bounded & 15)) << (bounded >> 4)) >> 4;
}

/** First guesses at the proof and disproof numbers of moves that have not been searched. */
export class InitialNumbers {
  /** The attacker's last move that was not forced, and whether it was a four. */
  lastAttack: Cell = NO_CELL;
  isAfterFour = false;
  /** Whether a move's score counts for only a quarter in its proof number. */
  isSkeptical = false;
  /** The main search's table, once that search has seen a win. */
  guide: TranspositionTable | undefined;
  /** By that move and the side to move: what last succeeded after it. Most defenses fall to the same follow-up. */
  private readonly followUps = new Int32Array(2 * (FOLLOW_UP_MASK + 1));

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
    const { board, guide, lastAttack, stack: { moves, top } } = this;
    let topScore = moves[0] >> CELL_BITS;
    for (let index = 1; index < top; index++) topScore = Math.max(topScore, moves[index] >> CELL_BITS);
    const isSeen = guide !== undefined && guide.probe(board.lowHash, board.highHash, 0) &&
      (isAttacking ? guide.score : 0 - guide.score) >= DECISIVE;
    const seen = isSeen && isAttacking ? guide.move : NO_CELL;
    const score = isSeen ? guide.score : this.evaluation.evaluate();
    const value = Math.min(tuning.winningValue, isAttacking ? score : 0 - score);
    const shortfall = tuning.winningValue - value;
    const proof = isAttacking
      ? ((shortfall * tuning.attackProofByValue) >> 8) + ((board.ply * tuning.attackProofByPly) >> 2)
      : ((shortfall * tuning.defenseProofByValue) >> 8) + ((board.ply * tuning.defenseProofByPly) >> 2);
    const disproof = isAttacking
      ? tuning.attackDisproof + ((value * tuning.attackDisproofByValue) >> 8)
      : tuning.defenseDisproof + ((value * tuning.defenseDisproofByValue) >> 8);
    const followUp = this.followUps[this.followUpSlot()];
    const unlinked = lastAttack === NO_CELL ? 0 : this.isAfterFour ? tuning.unlinkedAfterFour : tuning.unlinked;
    const proofByGap = this.isSkeptical ? tuning.attackProofByGap >> 2 : tuning.attackProofByGap;
    for (let index = 0; index < top; index++) {
      const cell = moves[index] & CELL_MASK;
      const gap = topScore - (moves[index] >> CELL_BITS);
      const threat = board.threatAt(cell, board.turn);
      target[end++] = cell;
      if (isAttacking) {
        const work = cell === seen
          ? tuning.seen
          : cell === followUp
          ? tuning.followUp
          : this.workOfAttack(cell, threat) + ((gap * proofByGap) >> 6) +
            (board.areInLine(cell, lastAttack) ? 0 : unlinked);
        const weakness = threat < THREE ? tuning.attackDisproofIfWeak : 0;
        target[end++] = numberOf(proof + work);
        target[end++] = numberOf(disproof + weakness + ((gap * tuning.attackDisproofByGap) >> 6));
      } else {
        const work = threat >= FOUR ? tuning.defenseProofIfFour : threat >= THREE ? tuning.defenseProofIfThree : 0;
        const doubt = (cell === followUp ? tuning.defenseDisproofIfFollowUp : 0) +
          (threat >= FOUR ? tuning.defenseDisproofIfFour : threat >= THREE ? tuning.defenseDisproofIfThree : 0);
        target[end++] = numberOf(proof + tuning.defenseProof + work + ((gap * tuning.defenseProofByGap) >> 6));
        target[end++] = numberOf(disproof + doubt + ((gap * tuning.defenseDisproofByGap) >> 6));
      }
    }
    if (!hasMore) return end;
    target[end++] = NO_CELL;
    target[end++] = numberOf(proof + tuning.unlisted);
    target[end++] = numberOf(disproof);
    return end;
  }

  /** Notes that this move succeeds for the side to move. */
  learn(cell: Cell, isAttacking: boolean): void {
    this.followUps[this.followUpSlot()] = cell;
    this.stack.scores.reward(cell, isAttacking ? tuning.attackReward : tuning.defenseReward);
  }

  forget(): void {
    this.followUps.fill(0);
    this.stack.scores.forget();
  }

  private followUpSlot(): number {
    return 2 * (this.lastAttack & FOLLOW_UP_MASK) + this.board.turn;
  }

  private workOfAttack(cell: Cell, threat: number): number {
    const { codes, turn } = this.board;
    if (threat >= FOUR) {
      return threat === FOUR ? tuning.bareFour : threat === FOUR_PLUS ? tuning.fourPlus : tuning.fourThree;
    }
    if (threat >= THREE) return tuning.openThree;
    return hasThreeOrBetter(codes[cell] >>> (16 * turn)) ? tuning.closedThree : tuning.quiet;
  }
}
