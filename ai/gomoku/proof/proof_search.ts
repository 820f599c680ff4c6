import type { Cell, Side } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as tacticsModule from "../threats/tactics.ts";
import * as threatListsModule from "../threats/threat_lists.ts";
import * as threatsModule from "../threats/threats.ts";
import type { Budget } from "../search/budget.ts";
import type { InitialNumbers } from "./initial_numbers.ts";
import type { MoveCache } from "./move_cache.ts";
import type { ProofMoves } from "./proof_moves.ts";
import type { ProofTable } from "./proof_table.ts";
import * as proofTableModule from "./proof_table.ts";
import { PROOF_TUNING } from "./proof_tuning.ts";

const { CELL_MASK, NO_CELL } = gridModule;
const { immediateResult } = tacticsModule;
const { MAX_PLY } = threatListsModule;
const { FOUR } = threatsModule;
const { NEVER, NOT_FOUND } = proofTableModule;
const tuning = PROOF_TUNING;

export const LONGEST_PROOF = MAX_PLY - 4;

/** `not-found` says that the search came to its end, but left out long wins or unlikely threats. */
export type ProofResult = "proved" | "disproved" | "not-found" | "unknown";

export interface ProofLimits {
  readonly plies?: number;
  readonly nodes?: number;
  /** Whether to try every threat, however unlikely. It is far slower, and the only way to a full disproof. */
  readonly isThorough?: boolean;
  /** Whether to put little trust in the policy, and so come soon to the attacks that it finds unlikely. */
  readonly isSkeptical?: boolean;
}

/** The attacker's side is mixed into the hash, since one position is two questions. */
const ATTACKER_HASH = 0x3c6ef372;
/** A move's words: its cell, and its proof and disproof numbers. For a proved move the last is minus its plies. */
const PROOF = 1;
const DISPROOF = 2;
const MOVE_WORDS = 3;
/** The largest number of a position that is still open. */
const MOST_OPEN = NOT_FOUND - 1;
/** So many moves, on a large board, take longer to list than many nodes take to search. */
const MOVES_WORTH_A_CLOCK = 500;
/** A thread goes back to the root this often, to see what the others have found. */
const NODES_PER_TURN = 1000;

/**
 * Depth-first proof-number search for a win by threats.
 *
 * The attacker must keep a win by fours threatened. The defender tries every legal move that could spoil that win,
 * counter-fours included; any other move loses to it, so a proof holds against every defense.
 */
export class ProofSearch {
  private attacker: Side = 0;
  private lastPly = 0;
  private lastNode = 0;
  /** Sets the cached moves of searches with different limits apart. */
  private limits = 0;
  /** The moves of every position on the line being searched. */
  private readonly line: number[] = [];
  private top = 0;
  /** Of the moves last listed. For defenses, the plies in which any other loses; for attacks, 1 if none is missing. */
  private note = 0;

  constructor(
    private readonly board: SearchBoard,
    readonly moves: ProofMoves,
    readonly table: ProofTable,
    private readonly cache: MoveCache,
    private readonly budget: Budget,
    readonly initialNumbers: InitialNumbers,
  ) {}

  /** Starts a question. Without an `age` it owes nothing to earlier ones. */
  begin(age?: number, isShared = false): void {
    if (age === undefined) {
      this.table.clear();
      this.initialNumbers.forget();
    } else this.table.begin(age, isShared);
    this.cache.clear();
    this.moves.fours.forget();
  }

  /**
   * Tries to prove that the attacker, to move or not, makes five. See `table` for the proof. A search that was stopped
   * goes on where it left off.
   */
  prove(
    attacker: Side,
    { plies = LONGEST_PROOF, nodes = Infinity, isThorough = false, isSkeptical = false }: ProofLimits = {},
  ): ProofResult {
    const { board, table, budget } = this;
    const lastNode = budget.nodes + nodes;
    this.attacker = attacker;
    this.lastPly = Math.min(LONGEST_PROOF, board.ply + plies);
    this.moves.isThorough = isThorough;
    const isGuided = this.initialNumbers.guide !== undefined;
    this.initialNumbers.isSkeptical = isSkeptical;
    table.beginRun(
      this.limits = 8 * (this.lastPly + 1) + 4 * Number(isSkeptical) + 2 * Number(isGuided) + Number(isThorough),
    );
    do {
      if (this.probe(board.lowHash, board.highHash, board.ply) && this.isSolved()) break;
      this.lastNode = Math.min(lastNode, budget.nodes + (table.isShared ? NODES_PER_TURN : Infinity));
      this.visit(NOT_FOUND, NOT_FOUND);
    } while (!this.isSolved() && !budget.isOver() && budget.nodes < lastNode);
    if (table.proof === 0) return "proved";
    return table.disproof !== 0 ? "unknown" : table.proof === NEVER ? "disproved" : "not-found";
  }

  /** Whether the table has a proof already. */
  recalls(attacker: Side, plies: number): boolean {
    const { board, table } = this;
    return table.probe(board.lowHash, board.highHash ^ (attacker * ATTACKER_HASH), plies) && table.proof === 0;
  }

  /** Stores the win by fours that has just been found for the side to move, step by step. */
  keepRun(plies: number): void {
    const { board, table, moves: { fours: { run } } } = this;
    if (plies > 3) {
      for (let count = 0; count < 2; count++) board.place(run[board.ply]);
      this.keepRun(plies - 2);
      for (let count = 0; count < 2; count++) board.undo();
    }
    table.setProved(plies, run[board.ply]);
    table.store(board.lowHash, board.highHash ^ (board.turn * ATTACKER_HASH), 0);
  }

  private isSolved(): boolean {
    return this.table.proof === 0 || this.table.disproof === 0;
  }

  private probe(lowHash: number, highHash: number, ply: number): boolean {
    return this.table.probe(lowHash, highHash ^ (this.attacker * ATTACKER_HASH), this.lastPly - ply);
  }

  /** Works on the position until a number reaches its limit, and leaves the numbers in the table's fields. */
  private visit(proofLimit: number, disproofLimit: number): void {
    const { board, table, cache } = this;
    if (this.settle()) return;
    const { lowHash } = board;
    const { nodes } = this.budget;
    const highHash = board.highHash ^ (this.attacker * ATTACKER_HASH);
    const first = this.top;
    let end = cache.read(lowHash, highHash ^ this.limits, this.line, first);
    this.note = cache.note;
    if (table.isShared) table.markBusy(lowHash, 1);
    if (end < 0) end = this.list(first, false);
    while (end >= 0 && !this.work(first, this.top = end, proofLimit, disproofLimit)) end = this.list(first, true);
    if (table.isShared) table.markBusy(lowHash, -1);
    this.top = first;
    table.store(lowHash, highHash, this.budget.nodes - nodes);
  }

  /** Sets the numbers if the position needs no search. */
  private settle(): boolean {
    const { board, table } = this;
    const isAttacking = board.turn === this.attacker;
    const result = isAttacking ? immediateResult(board) : 0 - immediateResult(board);
    if (result < 0) table.setDisproved(NEVER);
    else if (board.ply + (result || (isAttacking ? 3 : 4)) > this.lastPly) table.setDisproved(NOT_FOUND);
    else if (result > 0) table.setProved(result, NO_CELL);
    else return false;
    return true;
  }

  /** Writes the position's moves from `first` on, and returns their end; or sets its numbers and returns -1. */
  private list(first: number, includesQuiet: boolean): number {
    const { board, moves, table, line } = this;
    const isAttacking = board.turn === this.attacker;
    const pliesLeft = this.lastPly - board.ply;
    const plies = isAttacking ? moves.listAttacks(pliesLeft, includesQuiet) : moves.listDefenses(pliesLeft);
    if (isAttacking && plies > 0) table.setProved(plies, moves.fours.run[board.ply]);
    // What a search by fours did not find in the last of the time may still be there.
    else if (this.budget.isSpent) table.proof = table.disproof = 1;
    else if (!isAttacking && plies === 0) table.setDisproved(moves.isExact ? NEVER : NOT_FOUND);
    else {
      let end = first;
      if (moves.stack.top > MOVES_WORTH_A_CLOCK) this.budget.check();
      if (moves.stack.top > 1 || moves.hasMore) {
        end = this.initialNumbers.write(isAttacking, moves.hasMore, line, first);
      } else if (moves.stack.top === 1) {
        line[end++] = moves.stack.moves[0] & CELL_MASK;
        line[end++] = 1;
        line[end++] = 1;
      }
      this.note = isAttacking ? Number(moves.isExact) : plies;
      const highHash = board.highHash ^ (this.attacker * ATTACKER_HASH) ^ this.limits;
      this.cache.write(board.lowHash, highHash, this.note, line, first, end);
      return end;
    }
    return -1;
  }

  /** Takes each move's numbers from the table, where it has them. */
  private recall(first: number, end: number): void {
    const { board, line, table } = this;
    for (let move = first; move < end; move += MOVE_WORDS) table.fetch(board.lowHashAfter(line[move]));
    for (let move = first; move < end; move += MOVE_WORDS) {
      const cell = line[move];
      if (this.probe(board.lowHashAfter(cell), board.highHashAfter(cell), board.ply + 1)) this.record(move);
    }
  }

  private record(move: number): void {
    const { table, line } = this;
    line[move + PROOF] = table.proof;
    line[move + DISPROOF] = table.proof === 0 ? -table.plies : table.disproof;
  }

  /**
   * Searches the most promising move until the position's numbers pass their limits. The mover needs one move to
   * succeed, so its number is the least of the moves'; the other side must answer all, so its number is their sum.
   * Returns false if the turn of the quiet attacks has come, and they must be listed first.
   */
  private work(first: number, end: number, proofLimit: number, disproofLimit: number): boolean {
    const { board, table, line, budget, note, initialNumbers, initialNumbers: { lastAttack, isAfterFour } } = this;
    const isAttacking = board.turn === this.attacker;
    const own = isAttacking ? PROOF : DISPROOF;
    const other = PROOF + DISPROOF - own;
    const ownLimit = isAttacking ? proofLimit : disproofLimit;
    const otherLimit = isAttacking ? disproofLimit : proofLimit;
    this.recall(first, end);
    for (;;) {
      let best = -1;
      let least = NEVER;
      let bestRank = NEVER;
      let secondRank = NEVER;
      let sum = 0;
      let most = 0;
      for (let move = first; move < end; move += MOVE_WORDS) {
        const number = line[move + own];
        if (number === 0) return this.conclude(first, end, move, note);
        if (line[move + other] <= 0) continue;
        sum = Math.min(MOST_OPEN, sum + line[move + other]);
        most = Math.max(most, line[move + other]);
        least = Math.min(least, number);
        const rank = table.isShared ? this.rankAmongThreads(line[move], number) : number;
        if (rank < bestRank) {
          secondRank = bestRank;
          bestRank = rank;
          best = move;
        } else if (rank < secondRank) secondRank = rank;
      }
      if (best < 0) return this.conclude(first, end, -1, note);
      sum = most + (((sum - most) * (isAttacking ? tuning.attacksOverlap : tuning.defensesOverlap)) >> 4);
      if (least >= ownLimit || sum >= otherLimit || budget.isOver() || budget.nodes >= this.lastNode) {
        table.proof = isAttacking ? least : sum;
        table.disproof = isAttacking ? sum : least;
        return true;
      }
      if (line[best] === NO_CELL) return false;

      const nextOwn = Math.max(
        line[best + own] + 1,
        Math.min(ownLimit, secondRank + ((secondRank * tuning.persistence) >> 4) + 1),
      );
      const nextOther = Math.min(NOT_FOUND, otherLimit - sum + most);
      if (isAttacking && end - first > MOVE_WORDS) {
        initialNumbers.lastAttack = line[best];
        initialNumbers.isAfterFour = board.threatAt(line[best], board.turn) >= FOUR;
      }
      board.place(line[best]);
      this.visit(isAttacking ? nextOwn : nextOther, isAttacking ? nextOther : nextOwn);
      board.undo();
      initialNumbers.lastAttack = lastAttack;
      initialNumbers.isAfterFour = isAfterFour;
      this.record(best);
      if (table.isShared) this.recall(first, end);
    }
  }

  /** A move that another thread is at work on looks harder than it is. */
  private rankAmongThreads(cell: Cell, number: number): number {
    const { board } = this;
    if (!this.table.isBusy(board.lowHashAfter(cell))) return number;
    return Math.min(
      MOST_OPEN,
      1 + ((number * (board.turn === this.attacker ? tuning.busyAttack : tuning.busyDefense)) >> 4),
    );
  }

  /** Sets the numbers of a position in which the move `success` succeeds for the mover, or with -1 none does. */
  private conclude(first: number, end: number, success: number, note: number): true {
    const { table, line } = this;
    const isAttacking = this.board.turn === this.attacker;
    if (isAttacking === success < 0) {
      let proof = isAttacking ? (note === 1 ? NEVER : NOT_FOUND) : line[success + PROOF];
      if (isAttacking) {
        for (let move = first; move < end; move += MOVE_WORDS) proof = Math.min(proof, line[move + PROOF]);
      }
      if (!isAttacking && end - first > MOVE_WORDS) this.initialNumbers.learn(line[success], false);
      table.setDisproved(proof);
      return true;
    }
    // The attacker takes the shortest of the proved moves, and the defender the longest.
    let cell = NO_CELL;
    let plies = isAttacking ? NEVER : 0;
    for (let move = first; move < end; move += MOVE_WORDS) {
      const length = 1 - line[move + DISPROOF];
      if (line[move + PROOF] !== 0 || (isAttacking ? length >= plies : length <= plies)) continue;
      cell = line[move];
      plies = length;
    }
    if (isAttacking && end - first > MOVE_WORDS) this.initialNumbers.learn(cell, true);
    table.setProved(Math.max(plies, note), cell);
    return true;
  }
}
