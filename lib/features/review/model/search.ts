/**
 * The searches of a review. Every position gets one, and proofs are carried along the game. A move that looks wrong is
 * then put in doubt: the positions before it, after it and after the better move get longer searches before it may
 * be marked.
 */
import { type Advisor, type Analysis, type Goal, type Limits, NO_ANALYSIS } from "../../../gomoku/advisor.ts";
import { type Move, sameMove, stonesAmong } from "../../../gomoku/board.ts";
import { formatMove } from "../../../gomoku/coordinates.ts";
import { type Game, historyOf, replay } from "../../../gomoku/game.ts";
import {
  carriedBack,
  carriedForward,
  chanceFor,
  type Finding,
  findingOf,
  isBestIn,
  SEEN,
  throughMove,
} from "./finding.ts";
import { marksOf } from "./marks.ts";
import { isQuickToRead, ReviewPositions } from "./positions.ts";

const NODES_GROWTH = 10;
/** Less, since someone is waiting, and even a short time holds many nodes. */
const TIME_GROWTH = 4;
const EXTRA_DEPTH = 4;
/** Proofs differ widely in their cost, so the look for a win that has been kept has this many times more again. */
const SLOW_WIN_GROWTH = 4;
const LETDOWN = 0.25;
const MS_BETWEEN_PAUSES = 10;

/** The limits of a second search, given those for each position. */
export function longerLimits(limits: Limits): Limits {
  const { nodes, ms, depth } = limits;
  const deeper = depth ? { depth: depth + EXTRA_DEPTH } : {};
  return { ...limits, ...deeper, nodes: nodes && NODES_GROWTH * nodes, ms: ms && TIME_GROWTH * ms };
}

/** Whether the best move of a position has turned out so much worse than it looked that it may not be the best. */
function isLetdown(hoped: Finding, found: Finding): boolean {
  const [was, now] = [hoped, found].map((finding) => chanceFor(hoped.turn, finding));
  return !hoped.proof && (was - now >= LETDOWN || (now <= SEEN && was > SEEN) || now === 0);
}

export class ReviewSearch {
  /** For each position from the start to the end. They are filled in from the end. */
  readonly findings: Finding[];
  private readonly moves: readonly Move[];
  private readonly positions: ReviewPositions;
  private readonly longer: Limits;
  /** The positions that were due a second search, and whether it could be afforded. */
  private readonly searchedAgain = new Map<number, boolean>();
  /** The moves whose check has been tried, each as its position and, for a better move, its point. */
  private readonly triedMoves = new Set<string>();
  /** Moves beside a finding that has changed. */
  private readonly unsettled: number[] = [];
  private pausedAt = -Infinity;

  constructor(
    private readonly end: Game,
    private readonly advisor: Advisor,
    private readonly limits: Limits,
    private readonly signal?: AbortSignal,
  ) {
    this.moves = historyOf(end);
    this.findings = new Array(this.moves.length + 1).fill(undefined);
    this.positions = new ReviewPositions(end);
    this.longer = longerLimits(limits);
  }

  /** Searches the position after so many moves. All later ones must have been added. */
  async add(count: number): Promise<void> {
    this.update(count, await this.firstFinding(count));
    await this.settle();
  }

  /** Whether both sides of a move rest on a proof or on a longer search. */
  isConfirmed(index: number): boolean {
    return this.findings[index].isLineChecked && this.isSure(index + 1);
  }

  /** Makes the next search that would confirm a move. Returns false if none is left to make. */
  async doubt(index: number): Promise<boolean> {
    const hasSearched = await this.confirm(index);
    await this.settle();
    return hasSearched;
  }

  private async confirm(index: number): Promise<boolean> {
    return await this.searchAgain(index + 1) || await this.searchAgain(index) ||
      await this.checkSlowWin(index) || await this.checkBetterMove(index);
  }

  /** An analysis tries to prove only a loss that it has seen, so a move that seems to miss a win gets the solver too. */
  private async checkSlowWin(index: number): Promise<boolean> {
    const { findings, moves: { [index]: { color } }, triedMoves } = this;
    const after = findings[index + 1];
    if (findings[index].proof?.winner !== color || after.proof || after.turn === color) return false;
    const game = !triedMoves.has(`${index}`) && this.positions.whole(index + 1, this.longer);
    triedMoves.add(`${index}`);
    if (!game) return false;
    const { nodes } = this.longer;
    const found = await this.search(game, { ...this.longer, nodes: nodes && SLOW_WIN_GROWTH * nodes }, "defend");
    if (found.proof) this.update(index + 1, found);
    return true;
  }

  private isSure(count: number): boolean {
    const { proof, line } = this.findings[count];
    return proof !== null || line.length === 0 || this.searchedAgain.get(count) === true;
  }

  private update(count: number, finding: Finding): void {
    if (finding === this.findings[count]) return;
    this.findings[count] = finding;
    this.unsettled.push(count - 1, count);
  }

  private async settle(): Promise<void> {
    const { findings, unsettled } = this;
    for (let index = unsettled.pop(); index !== undefined; index = unsettled.pop()) {
      const [before, move, after] = [findings[index], this.moves[index], findings[index + 1]];
      if (!before || !move) continue;
      const [earlier, later] = [carriedBack(before, move, after), carriedForward(before, move, after)];
      // Where the best move has turned out badly there may be another, and a win needs a line to be of use.
      if (isBestIn(before, move) && isLetdown(before, after) && await this.searchAgain(index)) continue;
      if (later !== after && !later.isLineChecked && await this.searchAgain(index + 1)) continue;
      if (earlier !== before) this.update(index, earlier);
      else if (later !== after) this.update(index + 1, later);
      else if (marksOf(before, move, after).length > 0) await this.confirm(index);
    }
  }

  /** With many stones and few nodes it looks near the latest moves, and at the whole board only to prove a result. */
  private async firstFinding(count: number): Promise<Finding> {
    const { positions, limits, moves, findings } = this;
    const board = positions.boardAt(count);
    if (board.outcome) return findingOf(board, NO_ANALYSIS);
    if (isQuickToRead(positions.stonesAt(count), limits) || count === moves.length) {
      return await this.search(positions.whole(count, limits)!, limits);
    }
    // A threat that both players ignore stays in view as the best move of the positions that follow.
    const threats = findings.slice(count + 1, count + 3).flatMap(({ line }) => line.slice(0, 1));
    const excerpt = positions.excerpt(
      count,
      stonesAmong([...threats, ...moves.slice(Math.max(0, count - 2), count + 1)]),
    );
    const analysis = await this.ask(excerpt, "analyze", limits);
    const estimate = findingOf(board, { ...analysis, winIn: null });
    const whole = analysis.winIn !== null && !estimate.proof && positions.whole(count, limits);
    if (whole) return await this.search(whole, limits);
    return estimate.line.length > 0 ? estimate : { ...estimate, line: [moves[count]] };
  }

  /** Returns whether there was a search to make. */
  private async searchAgain(count: number): Promise<boolean> {
    if (this.isSure(count) || this.searchedAgain.has(count)) return false;
    const game = this.positions.whole(count, this.longer);
    this.searchedAgain.set(count, game !== undefined);
    if (!game) return false;
    const [old, found] = [this.findings[count], await this.search(game, this.longer)];
    // What is known of the best move from the position after it still counts.
    const isChecked = !found.proof && old.isLineChecked && sameMove(old.line[0], found.line[0]);
    const isOldLower = chanceFor(old.turn, old) < chanceFor(old.turn, found);
    this.update(count, isChecked ? { ...isOldLower ? old : found, isLineChecked: true } : found);
    return true;
  }

  /** Judges a position by the one after its best move. Returns whether there was a search to make. */
  private async checkBetterMove(count: number): Promise<boolean> {
    const old = this.findings[count];
    const [move] = old.line;
    const key = `${count} ${formatMove(move)}`;
    const start = !old.isLineChecked && !this.triedMoves.has(key) && this.positions.whole(count, this.longer);
    this.triedMoves.add(key);
    if (!start) return false;
    const { game } = replay(start, [move]);
    // An analysis gives the solver only a share, and a defense must stand up to all that it can do.
    const isDefense = this.findings[count + 1].proof !== null && game.turn !== move.color;
    const refuted = isDefense && await this.search(game, this.longer, "solve");
    const found = throughMove(move, refuted && refuted.proof ? refuted : await this.search(game, this.longer));
    if (old.proof && !found.proof) return true;
    this.update(count, { ...found, isLineChecked: true });
    if (isLetdown(old, found)) await this.searchAgain(count);
    return true;
  }

  private async search(game: Game, limits: Limits, goal: Goal = "analyze"): Promise<Finding> {
    return findingOf(game, await this.ask(game, goal, limits));
  }

  private async ask(game: Game, goal: Goal, limits: Limits): Promise<Analysis> {
    const { signal } = this;
    const analysis = game.outcome ? NO_ANALYSIS : await this.advisor(game, { goal, limits, signal });
    // A bot without a Worker never lets go by itself.
    if (performance.now() - this.pausedAt >= MS_BETWEEN_PAUSES) {
      await new Promise((resolve) => setTimeout(resolve));
      this.pausedAt = performance.now();
    }
    signal?.throwIfAborted();
    return analysis;
  }
}
