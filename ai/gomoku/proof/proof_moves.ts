import * as bansModule from "../board/bans.ts";
import { CellSet } from "../board/cell_set.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import type { MoveStack } from "../search/move_stack.ts";
import { Attacks } from "../threats/attacks.ts";
import type { FoursSearch } from "../threats/fours_search.ts";
import * as foursSearchModule from "../threats/fours_search.ts";
import { FoursThreat } from "../threats/fours_threat.ts";
import * as tacticsModule from "../threats/tactics.ts";
import { PROOF_TUNING } from "./proof_tuning.ts";

const { isBanned } = bansModule;
const { CELL_MASK, NO_CELL } = gridModule;
const { ALL_RUNS, LINKED_RUNS, PROMISING_RUNS } = foursSearchModule;
const { cellToBlock, otherBlock } = tacticsModule;
const tuning = PROOF_TUNING;

/**
 * Lists the legal moves that a proof must consider, on a stack of its own, in a position that is not decided.
 * Every defense that matters is always listed. Every attack and every threat is found only if it `isThorough`.
 */
export class ProofMoves {
  isThorough = false;
  /** Whether the last list leaves out the quiet attacks. */
  hasMore = false;
  /** Whether the last answer would be the same with any limits. */
  isExact = false;
  private readonly cells: CellSet;
  private readonly threat: FoursThreat;
  private readonly attacks: Attacks;

  constructor(private readonly board: SearchBoard, readonly stack: MoveStack, readonly fours: FoursSearch) {
    this.cells = new CellSet(board.grid.size);
    this.threat = new FoursThreat(board, fours, this.cells);
    this.attacks = new Attacks(board, fours, this.cells);
  }

  /** Lists the attacks, unless it meets a win by fours: then it returns that win's plies, and `fours` has the run. */
  listAttacks(mostPlies: number, includesQuiet: boolean): number {
    const { stack, attacks, isThorough } = this;
    this.hasMore = false;
    this.isExact = true;
    if (this.listBlock()) return 0;
    let plies = this.fours.find(PROMISING_RUNS, mostPlies, tuning.winNodes);
    if (plies > 0) return plies;
    if (!stack.pushAnswers()) {
      this.hasMore = !includesQuiet;
      if (includesQuiet) {
        plies = attacks.listAll(
          isThorough ? ALL_RUNS : LINKED_RUNS,
          mostPlies,
          isThorough ? Infinity : tuning.tourNodes,
        );
        if (plies > 0) return plies;
        this.noteExactness();
      } else attacks.listPlain();
      stack.pushAll(this.cells);
    }
    this.dropBanned();
    return 0;
  }

  /** Lists the defenses, and returns the plies in which any other move loses; or 0 if nothing is threatened. */
  listDefenses(mostPlies: number, triesAllRuns = false): number {
    const { stack, threat } = this;
    this.hasMore = false;
    this.isExact = true;
    if (this.listBlock()) return 2;
    let plies = 4;
    if (!stack.pushAnswers()) {
      plies = threat.find(triesAllRuns ? ALL_RUNS : PROMISING_RUNS, mostPlies, tuning.threatNodes);
      if (plies === 0 && this.isThorough) plies = threat.find(ALL_RUNS, mostPlies, Infinity);
      if (plies === 0) {
        this.noteExactness();
        return 0;
      }
      stack.pushAll(this.cells);
    }
    this.dropBanned();
    return plies;
  }

  /** The moves of the last list. Not for hot paths. */
  listed(): Cell[] {
    return Array.from(this.stack.moves.subarray(0, this.stack.top), (move) => move & CELL_MASK);
  }

  private listBlock(): boolean {
    const block = cellToBlock(this.board);
    this.stack.top = 0;
    if (block === NO_CELL) return false;
    this.stack.push(block, 0);
    const other = otherBlock(this.board, block);
    if (other !== NO_CELL) this.stack.push(other, 0);
    return true;
  }

  private noteExactness(): void {
    this.isExact = this.isThorough && !this.fours.wasCutShort && !this.fours.wasStopped;
  }

  private dropBanned(): void {
    const { board, stack } = this;
    if (!board.hasBans(board.turn)) return;
    const end = stack.top;
    stack.top = 0;
    for (let index = 0; index < end; index++) {
      if (!isBanned(board, stack.moves[index] & CELL_MASK, board.turn)) stack.moves[stack.top++] = stack.moves[index];
    }
  }
}
