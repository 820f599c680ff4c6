import * as bansModule from "../board/bans.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as stoneLayerModule from "../board/stone_layer.ts";
import * as tacticsModule from "../threats/tactics.ts";
import * as threatListsModule from "../threats/threat_lists.ts";
import * as threatsModule from "../threats/threats.ts";
import type { Evaluation } from "../evaluation/evaluation.ts";
import type { Budget } from "./budget.ts";
import { FoursWalker } from "../threats/fours_walker.ts";
import type { MoveStack } from "./move_stack.ts";
import * as scoresModule from "./scores.ts";
import type { TranspositionTable } from "./transposition.ts";
import * as transpositionModule from "./transposition.ts";
import type { Tuning } from "./tuning.ts";
import * as tuningModule from "./tuning.ts";

const { isBanned } = bansModule;
const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { VACANT } = stoneLayerModule;
const { cellToBlock, findWinningFour, hasUnstoppableFork, immediateResult, otherBlock } = tacticsModule;
const { MAX_PLY } = threatListsModule;
const { FOUR, QUIET } = threatsModule;
const { DECISIVE, INFINITE, scoreOfResult, WIN } = scoresModule;
const { AT_LEAST, AT_MOST, EXACT } = transpositionModule;
const { ONE_PLY } = tuningModule;

/** Leaves room for the search by fours beyond it. */
const LAST_PLY = MAX_PLY - 60;
const RAZOR_DEPTH = 4 * ONE_PLY;
const CHOICE_OF_BLOCKS_COST = ONE_PLY / 2;
const UNKNOWN = INFINITE + 1;
/** In points. Beyond this a position is no more hopeless, or hopeful, for its later moves. */
const MOST_DEFICIT = 300;

/** How far below alpha a position seems, by its evaluation and, less, by its best move so far. */
function deficitOf(alpha: number, estimate: number, best: number): number {
  if (estimate === UNKNOWN) return 0;
  const deficit = (3 * (alpha - estimate) + Math.min(2 * MOST_DEFICIT, alpha - best)) >> 2;
  return Math.max(-MOST_DEFICIT, Math.min(MOST_DEFICIT, deficit));
}

/** Sixteen times the natural logarithm of a small number. */
function logOf(count: number): number {
  // Linear between powers of two, which is near enough and needs no table.
  const power = 31 - Math.clz32(count);
  return (((power << 4) + (((count - (1 << power)) << 4) >> power)) * 11) >> 4;
}

/**
 * Principal-variation search. It prunes hard, but only once a move that does not lose is known,
 * so a loss that it reports has survived every candidate.
 */
export class AlphaBeta {
  private readonly fours: FoursWalker;
  /** The best move that `searchMoves` found at each ply. */
  private readonly bestMoves = new Int32Array(MAX_PLY);

  constructor(
    private readonly board: SearchBoard,
    private readonly evaluation: Evaluation,
    private readonly stack: MoveStack,
    private readonly table: TranspositionTable,
    private readonly budget: Budget,
    readonly tuning: Tuning,
  ) {
    this.fours = new FoursWalker(board, budget);
  }

  /** The score for the side to move. It means nothing if the budget ran out. */
  search(alpha: number, beta: number, depth: number, expectCut: boolean): number {
    const { board, table, tuning } = this;
    const { ply } = board;
    const result = immediateResult(board);
    if (result !== 0) return scoreOfResult(result, ply);
    if (ply >= LAST_PLY) return this.evaluation.evaluate();

    const block = cellToBlock(board);
    if (block !== NO_CELL) return this.searchBlocks(block, alpha, beta, depth - tuning.blockCost, !expectCut);
    if (hasUnstoppableFork(board)) return scoreOfResult(5, ply);
    const isThreatened = findWinningFour(board, board.turn ^ 1) !== NO_CELL;
    if (depth <= (isThreatened ? -tuning.answerBeyond : 0)) {
      const evaluation = this.evaluation.evaluate();
      return evaluation >= beta ? evaluation : this.withFours(evaluation);
    }
    depth = Math.max(1, depth);
    if (this.budget.isOver()) return 0;
    if (alpha >= WIN - ply - 5) return alpha;

    const isPrincipal = beta - alpha > 1;
    let hint = NO_CELL;
    let stored = 0;
    let storedBound = 0;
    if (table.probe(board.lowHash, board.highHash, ply)) {
      const { score, bound } = table;
      const settles = (bound & (score >= beta ? AT_LEAST : AT_MOST)) !== 0;
      if (!isPrincipal && settles && (table.depth >= depth || Math.abs(score) >= DECISIVE)) return score;
      if (board.stones[table.move] === VACANT) hint = table.move;
      stored = score;
      if (Math.abs(score) < DECISIVE) storedBound = bound;
    }

    let estimate = UNKNOWN;
    if (!isPrincipal && Math.abs(beta) < DECISIVE) {
      const evaluation = this.evaluation.evaluate();
      estimate = (storedBound & (stored > evaluation ? AT_LEAST : AT_MOST)) !== 0 ? stored : evaluation;
      const score = this.prunedScore(estimate, beta, depth, expectCut, isThreatened);
      if (score !== UNKNOWN) return score;
    }

    if (hint === NO_CELL) depth = Math.max(1, depth - (depth > 3 * ONE_PLY ? tuning.noHintCost : 0));

    const score = this.searchMoves(alpha, beta, depth, expectCut, hint, isThreatened, estimate);
    if (this.budget.isSpent) return 0;
    const bound = score >= beta ? AT_LEAST : score > alpha ? EXACT : AT_MOST;
    table.store(board.lowHash, board.highHash, ply, this.bestMoves[ply], score, depth, bound);
    return score;
  }

  /** The mover's score after a move. */
  searchAfter(cell: Cell, alpha: number, beta: number, depth: number, expectCut: boolean): number {
    this.board.place(cell);
    const score = 0 - this.search(0 - beta, 0 - alpha, depth, expectCut);
    this.board.undo();
    return score;
  }

  /** The mover's score after a move that is not the first: a cheap test, and a full search only if it passes. */
  searchLater(cell: Cell, alpha: number, beta: number, depth: number, reduction: number, expectCut: boolean): number {
    this.board.place(cell);
    const reduced = Math.max(depth - reduction, Math.min(depth, 1));
    let score = alpha + 1;
    if (reduced < depth) score = 0 - this.search(-1 - alpha, 0 - alpha, reduced, true);
    if (score > alpha) score = 0 - this.search(-1 - alpha, 0 - alpha, depth, !expectCut);
    if (score > alpha && score < beta) score = 0 - this.search(0 - beta, 0 - alpha, depth, false);
    this.board.undo();
    return score;
  }

  /** Whether a root move that scores this far below the likeliest is searched, once another is known not to lose. */
  triesAtRoot(depth: number, gap: number): boolean {
    const { rootGapBase, rootGapPerPly } = this.tuning;
    return gap <= rootGapBase + ((rootGapPerPly * depth) >> 4);
  }

  /** The late moves at the root are searched much less deeply. */
  rootReduction(depth: number, rank: number): number {
    return (this.reduction(depth, rank + 1, 0, true, false) * this.tuning.reduceAtRoot) >> 4;
  }

  private searchBlocks(block: Cell, alpha: number, beta: number, depth: number, expectCut: boolean): number {
    const other = otherBlock(this.board, block);
    if (other === NO_CELL) return this.searchAfter(block, alpha, beta, depth, expectCut);
    // With a choice of blocks a run of fours branches, so it cannot be searched for nothing.
    const score = this.searchAfter(block, alpha, beta, depth - CHOICE_OF_BLOCKS_COST, expectCut);
    if (score >= beta) return score;
    return Math.max(score, this.searchAfter(other, Math.max(alpha, score), beta, depth - CHOICE_OF_BLOCKS_COST, false));
  }

  private withFours(evaluation: number): number {
    const plies = this.fours.tryFours(this.tuning.leafFours);
    return plies > 0 ? scoreOfResult(plies, this.board.ply) : evaluation;
  }

  /** Razoring and futility: the score of a position too far from the window to be worth a search, or `UNKNOWN`. */
  private prunedScore(
    estimate: number,
    beta: number,
    depth: number,
    expectCut: boolean,
    isThreatened: boolean,
  ): number {
    const { tuning, evaluation: { rise, fall } } = this;
    const hope = tuning.razorBase + ((tuning.razorPerPly * depth + tuning.razorByRise * rise) >> 4) +
      (expectCut ? tuning.razorAtCut : 0);
    if (depth < RAZOR_DEPTH && estimate + hope < beta) return this.withFours(estimate);
    const margin = tuning.futilityBase + ((tuning.futilityPerPly * depth + tuning.futilityByFall * fall) >> 4) -
      (expectCut ? tuning.futilityAtCut : 0);
    return !isThreatened && estimate - margin >= beta ? estimate : UNKNOWN;
  }

  /** Tries the hint, and then the other moves. */
  private searchMoves(
    alpha: number,
    beta: number,
    depth: number,
    expectCut: boolean,
    hint: Cell,
    isThreatened: boolean,
    estimate: number,
  ): number {
    const { board, stack, tuning, budget } = this;
    const { ply, turn } = board;
    const isPrincipal = beta - alpha > 1;
    const nextDepth = depth - (isThreatened ? tuning.answerCost : ONE_PLY);
    let best = -INFINITE;
    let bestMove = NO_CELL;
    let tried = 0;
    if (hint !== NO_CELL && !isBanned(board, hint, turn)) {
      tried = 1;
      best = this.searchAfter(hint, alpha, beta, nextDepth, !isPrincipal && !expectCut);
      if (best > alpha) {
        alpha = best;
        bestMove = hint;
      }
    }

    const first = stack.top;
    const hasOnlyAnswers = best < beta && isThreatened && stack.pushAnswers();
    if (best < beta && !hasOnlyAnswers) stack.pushCandidates();
    const mostMoves = (tuning.moveCountBase + ((tuning.moveCountPerPly * depth) >> 4)) >> 4;
    const widestGap = (isThreatened ? tuning.gapUnderThreat : tuning.gapBase) + ((tuning.gapPerPly * depth) >> 4);
    let end = stack.top;
    let topScore = 0;
    let isTrimmed = false;
    let index = first;
    for (; index < end && best < beta && !budget.isSpent; index++) {
      if (best > -DECISIVE && index > first) {
        if (tried >= mostMoves && !isThreatened) break;
        if (!isTrimmed) end = stack.dropBelow(index, end, topScore - widestGap);
        isTrimmed = true;
        if (index === end) break;
      }
      const move = stack.takeBest(index, end);
      const cell = move & CELL_MASK;
      if (index === first) topScore = move >> CELL_BITS;
      if (cell === hint || isBanned(board, cell, turn)) continue;

      let score: number;
      if (++tried === 1) score = this.searchAfter(cell, alpha, beta, nextDepth, !isPrincipal && !expectCut);
      else {
        const reduction = this.reduction(depth, tried, topScore - (move >> CELL_BITS), isPrincipal, expectCut) +
          this.reductionOfKind(cell, isThreatened) + ((deficitOf(alpha, estimate, best) * tuning.reduceByDeficit) >> 8);
        score = this.searchLater(cell, alpha, beta, nextDepth, reduction, expectCut);
      }
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = cell;
      }
    }
    if (best >= beta && !isThreatened) this.learn(bestMove, first, index, depth);
    stack.top = first;
    this.bestMoves[ply] = bestMove;
    if (hasOnlyAnswers) return Math.max(best, scoreOfResult(-4, ply));
    return tried > 0 ? best : 0;
  }

  private reduction(depth: number, tried: number, gap: number, isPrincipal: boolean, expectCut: boolean): number {
    const { tuning } = this;
    const scale = logOf((depth >> 4) + 1);
    return ((scale * (logOf(tried) * tuning.reduceByCount + ((gap * tuning.reduceByGap) >> 2))) >> 11) +
      (expectCut ? tuning.reduceAtCut : 0) + (isPrincipal ? 0 : tuning.reduceOffLine);
  }

  private reductionOfKind(cell: Cell, isThreatened: boolean): number {
    const { board, tuning } = this;
    const threat = board.threatAt(cell, board.turn);
    if (isThreatened) return threat >= FOUR ? tuning.reduceCounterFour : tuning.reduceAnswer;
    return threat >= FOUR ? tuning.reduceFour : threat === QUIET ? 0 : tuning.reduceThree;
  }

  /** Credits the move that caused a cut-off, and blames those tried before it. */
  private learn(bestMove: Cell, first: number, end: number, depth: number): void {
    const { moves, scores } = this.stack;
    const amount = Math.min(4096, (this.tuning.historyWeight * depth) >> 3);
    for (let index = first; index < end - 1; index++) scores.reward(moves[index] & CELL_MASK, -amount);
    scores.reward(bestMove, amount);
  }
}
