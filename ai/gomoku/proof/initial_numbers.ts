import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as threatsModule from "../threats/threats.ts";
import type { Evaluation } from "../evaluation/evaluation.ts";
import type { MoveScores } from "../evaluation/move_scores.ts";

const { CELL_BITS, CELL_MASK } = gridModule;
const { FOUR, THREE } = threatsModule;

/** The work that any move is thought to leave, for a proof and for a disproof. */
const LEAST_WORK = 4;
/** The work of proving an attack, by what it makes. A bare four prepares nothing. */
const FOUR_WORK = 12;
const BARE_FOUR_WORK = 32;
const THREE_WORK = 16;
const CLOSED_THREE_WORK = 30;
/** A defender's four seldom ends the attack, so it is the last answer to be tried. */
const COUNTER_FOUR_WORK = 150;
/** A move that scores below the likeliest adds the square of the gap, times this, over 4,096. */
const ATTACK_DOUBT = 96;
const DEFENSE_DOUBT = 112;
/** Likewise every move adds the square of how far the attacker's evaluation falls short of `PROMISING`. */
const PROMISING = 1000;
const ATTACK_GLOOM = 8;
const DEFENSE_GLOOM = 2;
/** What a cell's history gains by winning. */
const WIN_REWARD = 8000;
/** Far-apart cells of a large board share a slot. */
const FOLLOW_UP_MASK = 0xfff;

/** First guesses at the proof and disproof numbers of moves that have not been searched. */
export class InitialNumbers {
  /** By the attacker's last move: the move that last won after it. Most defenses fall to the same follow-up. */
  private readonly followUps = new Int32Array(FOLLOW_UP_MASK + 1);

  constructor(
    private readonly board: SearchBoard,
    private readonly evaluation: Evaluation,
    private readonly scores: MoveScores,
  ) {}

  /** Writes the two numbers of each move from `first` up to `end`. */
  write(moves: Int32Array, first: number, end: number, isAttacking: boolean, numbers: Int32Array): void {
    const { board } = this;
    let topScore = moves[first] >> CELL_BITS;
    for (let index = first + 1; index < end; index++) topScore = Math.max(topScore, moves[index] >> CELL_BITS);
    const score = this.evaluation.evaluate();
    const shortfall = Math.max(0, PROMISING - (isAttacking ? score : 0 - score));
    const gloom = (((shortfall * shortfall) >> 4) * (isAttacking ? ATTACK_GLOOM : DEFENSE_GLOOM)) >> 12;
    const followUp = this.followUps[board.lastMove(2) & FOLLOW_UP_MASK];
    for (let index = first; index < end; index++) {
      const cell = moves[index] & CELL_MASK;
      const threat = board.threatAt(cell, board.turn);
      const gap = topScore - (moves[index] >> CELL_BITS);
      const doubt = (gap * gap * (isAttacking ? ATTACK_DOUBT : DEFENSE_DOUBT)) >> 12;
      if (isAttacking) {
        numbers[2 * index] = cell === followUp ? 1 : workOfAttack(threat) + doubt + gloom + board.ply;
        numbers[2 * index + 1] = LEAST_WORK;
      } else {
        numbers[2 * index] = (threat >= FOUR ? 1 : LEAST_WORK) + gloom;
        numbers[2 * index + 1] = LEAST_WORK + doubt + (threat >= FOUR ? COUNTER_FOUR_WORK : 0);
      }
    }
  }

  /** Notes that this move wins for the side to move. */
  learn(cell: Cell): void {
    this.followUps[this.board.lastMove(2) & FOLLOW_UP_MASK] = cell;
    this.scores.reward(cell, WIN_REWARD);
  }

  forget(): void {
    this.followUps.fill(0);
  }
}

function workOfAttack(threat: number): number {
  if (threat >= FOUR) return threat === FOUR ? BARE_FOUR_WORK : FOUR_WORK;
  return threat >= THREE ? THREE_WORK : CLOSED_THREE_WORK;
}
