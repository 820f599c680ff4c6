import * as bansModule from "../board/bans.ts";
import type { Side } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as tacticsModule from "../threats/tactics.ts";
import * as threatListsModule from "../threats/threat_lists.ts";
import type { Budget } from "../search/budget.ts";
import type { MoveStack } from "../search/move_stack.ts";
import * as foursThreatModule from "../threats/fours_threat.ts";
import type { InitialNumbers } from "./initial_numbers.ts";
import type { ProofTable } from "./proof_table.ts";
import * as proofTableModule from "./proof_table.ts";

const { isBanned } = bansModule;
const { CELL_MASK, NO_CELL } = gridModule;
const { cellToBlock, immediateResult } = tacticsModule;
const { MAX_PLY } = threatListsModule;
const { FOURS_THREAT_PLIES } = foursThreatModule;
const { NEVER } = proofTableModule;

export const LONGEST_PROOF = MAX_PLY - FOURS_THREAT_PLIES - 4;

export type ProofResult = "proved" | "disproved" | "unknown";

/** The attacker's side is mixed into the hash, since one position is two questions. */
const ATTACKER_HASH = 0x3c6ef372;

/**
 * Moves transpose into each other's work, so a plain sum of their numbers counts it many times over. All but the
 * largest are shifted down by this much: at the attacker's moves, and at the defender's.
 */
const ATTACKS_OVERLAP = 3;
const DEFENSES_OVERLAP = 1;

/**
 * Depth-first proof-number search for a win by fours and threes.
 *
 * The attacker must keep a win by fours threatened. The defender tries every legal move that could spoil that win,
 * counter-fours included; any other move loses to it, so a proof holds against every defense.
 */
export class ProofSearch {
  /** Whether the last run met its limit on plies, in which case a disproof is only that of a win so short. */
  wasCutShort = false;
  private attacker: Side = 0;
  private lastPly = 0;
  /** The proof and disproof numbers of each move on the stack. For a proved move the second is minus its plies. */
  private numbers = new Int32Array(0);

  constructor(
    private readonly board: SearchBoard,
    readonly stack: MoveStack,
    readonly table: ProofTable,
    private readonly budget: Budget,
    readonly initialNumbers: InitialNumbers,
  ) {}

  /** Tries to prove that the attacker, to move or not, makes five within so many plies. See `table` for the proof. */
  prove(attacker: Side, mostPlies = LONGEST_PROOF): ProofResult {
    const { table } = this;
    this.attacker = attacker;
    this.lastPly = Math.min(LONGEST_PROOF, this.board.ply + mostPlies);
    this.wasCutShort = false;
    table.beginRun();
    if (!this.probe(this.board.lowHash, this.board.highHash, this.board.ply)) this.expand(NEVER, NEVER);
    return table.proof === 0 ? "proved" : table.disproof === 0 ? "disproved" : "unknown";
  }

  /**
   * Pushes the moves that the proof must consider, all legal. On the defender's turn it returns the plies in which
   * any other move loses, or 0 if nothing is threatened.
   */
  pushMoves(attacker: Side): number {
    const { board, stack } = this;
    const { turn } = board;
    const first = stack.top;
    const block = cellToBlock(board);
    let plies = 0;
    if (block !== NO_CELL) {
      stack.push(block, 0);
      plies = 2;
    } else if (stack.pushAnswers()) plies = 4;
    else if (turn === attacker) stack.pushAttacks();
    else plies = stack.pushAnswersToFours();

    const end = stack.top;
    stack.top = first;
    for (let index = first; index < end; index++) {
      if (!isBanned(board, stack.moves[index] & CELL_MASK, turn)) stack.moves[stack.top++] = stack.moves[index];
    }
    return plies;
  }

  private probe(lowHash: number, highHash: number, ply: number): boolean {
    return this.table.probe(lowHash, highHash ^ (this.attacker * ATTACKER_HASH), this.lastPly - ply);
  }

  /** Works on the position until a number reaches its limit, and leaves the numbers in the table's fields. */
  private expand(proofLimit: number, disproofLimit: number): void {
    const { board, stack, table } = this;
    const first = stack.top;
    if (this.settle()) return;
    const isAttacking = board.turn === this.attacker;
    const leastPlies = this.pushMoves(this.attacker);
    if (isAttacking ? stack.top === first : leastPlies === 0) this.setDisproved();
    else if (!isAttacking && board.ply + leastPlies > this.lastPly) this.wasCutShort = this.setDisproved();
    else if (stack.top === first) table.setProved(leastPlies, NO_CELL);
    else {
      this.estimate(first, stack.top);
      this.work(first, stack.top, proofLimit, disproofLimit);
      if (!isAttacking && table.proof === 0 && table.plies < leastPlies) table.plies = leastPlies;
    }
    stack.top = first;
    table.store(board.lowHash, board.highHash ^ (this.attacker * ATTACKER_HASH));
  }

  /** Sets the numbers if the position needs no search. */
  private settle(): boolean {
    const { board } = this;
    const isAttacking = board.turn === this.attacker;
    const result = isAttacking ? immediateResult(board) : 0 - immediateResult(board);
    if (result < 0) return this.setDisproved();
    const leastPlies = result || (isAttacking ? 3 : 4);
    if (board.ply + leastPlies > this.lastPly) return this.wasCutShort = this.setDisproved();
    if (result > 0) this.table.setProved(result, NO_CELL);
    return result > 0;
  }

  private setDisproved(): true {
    this.table.proof = NEVER;
    this.table.disproof = 0;
    return true;
  }

  /** Gives each move its first numbers: from the table, or else a guess. */
  private estimate(first: number, end: number): void {
    const { board } = this;
    const { moves } = this.stack;
    if (this.numbers.length < 2 * moves.length) {
      const larger = new Int32Array(2 * moves.length);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    const { numbers } = this;
    this.initialNumbers.write(moves, first, end, board.turn === this.attacker, numbers);
    for (let index = first; index < end; index++) {
      const cell = moves[index] & CELL_MASK;
      if (this.probe(board.lowHashAfter(cell), board.highHashAfter(cell), board.ply + 1)) this.record(index);
    }
  }

  private record(index: number): void {
    const { table, numbers } = this;
    numbers[2 * index] = table.proof;
    numbers[2 * index + 1] = table.proof === 0 ? -table.plies : table.disproof;
  }

  /**
   * Searches the most promising move until the position's numbers pass their limits. The mover needs one move to
   * succeed, so its number is the least of the moves'; the other side must answer all, so its number is their sum.
   */
  private work(first: number, end: number, proofLimit: number, disproofLimit: number): void {
    const { board, table } = this;
    const isAttacking = board.turn === this.attacker;
    const own = isAttacking ? 0 : 1;
    const ownLimit = isAttacking ? proofLimit : disproofLimit;
    const otherLimit = isAttacking ? disproofLimit : proofLimit;
    for (;;) {
      const { numbers } = this;
      let best = first;
      let least = NEVER;
      let second = NEVER;
      let sum = 0;
      let most = 0;
      for (let index = first; index < end; index++) {
        const isProved = numbers[2 * index] === 0;
        if (isProved && !isAttacking) continue;
        const number = numbers[2 * index + own];
        sum = Math.min(NEVER - 1, sum + numbers[2 * index + 1 - own]);
        most = Math.max(most, numbers[2 * index + 1 - own]);
        if (number < least) {
          second = least;
          least = number;
          best = index;
        } else if (number < second) second = number;
      }
      if (isAttacking ? least === 0 : least === NEVER) return this.concludeProof(first, end, isAttacking);
      if (least === 0 || least === NEVER) return void this.setDisproved();
      sum = most + ((sum - most) >> (isAttacking ? ATTACKS_OVERLAP : DEFENSES_OVERLAP));
      if (least >= ownLimit || sum >= otherLimit || this.budget.isOver()) {
        table.proof = isAttacking ? least : sum;
        table.disproof = isAttacking ? sum : least;
        return;
      }

      // Staying a little longer than strictly due saves switching back and forth between two close moves.
      const nextOwn = Math.min(ownLimit, second + (second >> 2) + 1);
      const nextOther = Math.min(NEVER, otherLimit - sum + most);
      board.place(this.stack.moves[best] & CELL_MASK);
      this.expand(isAttacking ? nextOwn : nextOther, isAttacking ? nextOther : nextOwn);
      board.undo();
      this.record(best);
    }
  }

  /** The attacker takes the shortest of the proved moves, and the defender the longest. */
  private concludeProof(first: number, end: number, isAttacking: boolean): void {
    const { numbers } = this;
    let best = -1;
    for (let index = first; index < end; index++) {
      if (numbers[2 * index] !== 0) continue;
      if (best < 0 || (numbers[2 * index + 1] > numbers[2 * best + 1]) === isAttacking) best = index;
    }
    const cell = this.stack.moves[best] & CELL_MASK;
    if (isAttacking && end - first > 1) this.initialNumbers.learn(cell);
    this.table.setProved(1 - numbers[2 * best + 1], cell);
  }
}
