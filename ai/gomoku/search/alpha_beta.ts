import * as bansModule from "../board/bans.ts";
import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import type { SearchBoard } from "../board/search_board.ts";
import * as stoneLayerModule from "../board/stone_layer.ts";
import * as tacticsModule from "../threats/tactics.ts";
import * as threatListsModule from "../threats/threat_lists.ts";
import type { Evaluation } from "../evaluation/evaluation.ts";
import type { Budget } from "./budget.ts";
import { Corrections } from "./corrections.ts";
import { FollowUps } from "./follow_ups.ts";
import { FoursWalker } from "../threats/fours_walker.ts";
import { type Judgment, Judgments } from "./judgments.ts";
import * as judgmentsModule from "./judgments.ts";
import type { MoveStack } from "./move_stack.ts";
import * as reductionsModule from "./reductions.ts";
import * as scoresModule from "./scores.ts";
import { ALONE, type Role } from "./teamwork.ts";
import type { TranspositionTable } from "./transposition.ts";
import * as transpositionModule from "./transposition.ts";
import type { Tuning } from "./tuning.ts";
import * as tuningModule from "./tuning.ts";

const { isBanned } = bansModule;
const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { VACANT } = stoneLayerModule;
const { cellToBlock, findWinningFour, hasUnstoppableFork, immediateResult, otherBlock } = tacticsModule;
const { MAX_PLY } = threatListsModule;
const { fallOf, HAS_NO_FOURS, IS_THREATENED, riseOf, valueOf } = judgmentsModule;
const { reductionByDeficit, reductionByKind, reductionByNode, reductionByRank } = reductionsModule;
const { DECISIVE, INFINITE, scoreOfResult, WIN } = scoresModule;
const { AT_LEAST, AT_MOST, EXACT } = transpositionModule;
const { ONE_PLY } = tuningModule;

/** Leaves room for the search by fours beyond it. */
const LAST_PLY = MAX_PLY - 60;
const RAZOR_DEPTH = 4 * ONE_PLY;
const TAPER_DEPTH = 2 * ONE_PLY;
/** In points. A score further than this from the window counts for no more. */
const MOST_MARGIN = 300;
const CHOICE_OF_BLOCKS_COST = ONE_PLY / 2;
/** However sharp a position is, a move in it costs some depth. */
const MOST_DEEPENING = 7;
const UNKNOWN = INFINITE + 1;

/** Whether a search's score shows that an evaluation is wrong, and is no mere bound that allows it. */
function isBeyond(score: number, bound: number, evaluation: number): boolean {
  return (bound & (score > evaluation ? AT_LEAST : AT_MOST)) !== 0;
}

/**
 * Principal-variation search. It prunes hard, but only once a move that does not lose is known,
 * so a loss that it reports has survived every candidate.
 */
export class AlphaBeta {
  role: Role = ALONE;
  declare private readonly corrections: Corrections;
  declare private readonly followUps: FollowUps;
  declare private readonly fours: FoursWalker;
  declare private readonly judgments: Judgments;
  /** The best move that `searchMoves` found at each ply. */
  private readonly bestMoves = new Int32Array(MAX_PLY);

  constructor(
    private readonly board: SearchBoard,
    evaluation: Evaluation,
    private readonly stack: MoveStack,
    private readonly table: TranspositionTable,
    private readonly budget: Budget,
    readonly tuning: Tuning,
    correctionsMemory?: ArrayBufferLike,
  ) {
    this.corrections = new Corrections(board, tuning, correctionsMemory);
    this.followUps = new FollowUps(board);
    this.judgments = new Judgments(board, evaluation);
    this.fours = new FoursWalker(board, budget);
  }

  /** Starts on a later position, where what was learned holds only in part. A helper leaves what is shared alone. */
  fade(isHelper = false): void {
    if (!isHelper) this.corrections.fade();
    this.followUps.fade();
  }

  /** Starts a search that owes nothing to earlier ones, but for the table. */
  forget(): void {
    this.corrections.forget();
    this.followUps.forget();
    this.judgments.forget();
    this.stack.scores.forget();
  }

  /** The score for the side to move. It means nothing if the budget ran out. The last move may be only sketched. */
  search(alpha: number, beta: number, depth: number, expectCut: boolean): number {
    const { board, table, tuning } = this;
    const { ply } = board;
    let judgment = this.judgments.recall();
    if (judgment === 0) {
      board.settle();
      const result = immediateResult(board);
      if (result !== 0) return scoreOfResult(result, ply);
      const block = ply < LAST_PLY ? cellToBlock(board) : NO_CELL;
      if (block !== NO_CELL) return this.searchBlocks(block, alpha, beta, depth - tuning.blockCost, !expectCut);
      if (hasUnstoppableFork(board)) return scoreOfResult(5, ply);
      judgment = this.judgments.judge(findWinningFour(board, board.turn ^ 1) !== NO_CELL);
    }
    if (ply >= LAST_PLY) return valueOf(judgment);
    const isThreatened = (judgment & IS_THREATENED) !== 0;
    const evaluation = valueOf(judgment) + this.corrections.current();
    if (depth <= (isThreatened ? -tuning.answerBeyond : 0)) return this.leafScore(judgment, evaluation, beta);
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
      const slack = this.role.slack + ((Math.min(MOST_MARGIN, Math.abs(score - beta)) * tuning.slackByMargin) >> 8);
      const isDeepEnough = table.depth + slack >= depth;
      if (!isPrincipal && settles && (isDeepEnough || Math.abs(score) >= DECISIVE)) return score;
      hint = table.move;
      stored = score;
      if (Math.abs(score) < DECISIVE) storedBound = bound;
    }

    let estimate = UNKNOWN;
    if (!isPrincipal && Math.abs(beta) < DECISIVE) {
      estimate = isBeyond(stored, storedBound, evaluation) ? stored : evaluation;
      const score = this.prunedScore(judgment, estimate, beta, depth, expectCut);
      if (score !== UNKNOWN) return score;
    }

    board.settle();
    if (board.stones[hint] !== VACANT) hint = NO_CELL;
    if (hint === NO_CELL) depth = Math.max(1, depth - (depth > 3 * ONE_PLY ? tuning.noHintCost : 0));

    const sharpDepth = this.bySharpness(judgment, depth);
    const score = this.searchMoves(alpha, beta, sharpDepth, expectCut, hint, isThreatened, estimate);
    if (this.budget.isSpent) return 0;
    const bound = score >= beta ? AT_LEAST : score > alpha ? EXACT : AT_MOST;
    if (Math.abs(score) < DECISIVE && isBeyond(score, bound, evaluation)) {
      this.corrections.learn(score - evaluation, depth);
    }
    table.store(board.lowHash, board.highHash, ply, this.bestMoves[ply], score, depth, bound);
    return score;
  }

  /** The mover's score after a move. */
  searchAfter(cell: Cell, alpha: number, beta: number, depth: number, expectCut: boolean): number {
    this.board.sketch(cell);
    const score = 0 - this.search(0 - beta, 0 - alpha, depth, expectCut);
    this.board.undo();
    return score;
  }

  /** The mover's score after a move that is not the first: a cheap test, and a full search only if it passes. */
  searchLater(cell: Cell, alpha: number, beta: number, depth: number, reduction: number, expectCut: boolean): number {
    this.board.sketch(cell);
    const reduced = Math.max(depth - reduction, Math.min(depth, 1));
    let score = alpha + 1;
    if (reduced < depth) score = 0 - this.search(-1 - alpha, 0 - alpha, reduced, true);
    const isTrusted = reduced < depth && depth - reduced <= this.tuning.trustedReduction;
    if (score > alpha && !isTrusted) score = 0 - this.search(-1 - alpha, 0 - alpha, depth, !expectCut);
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
    return (reductionByRank(this.tuning, depth, rank + 1, 0) * this.tuning.reduceAtRoot) >> 4;
  }

  private searchBlocks(block: Cell, alpha: number, beta: number, depth: number, expectCut: boolean): number {
    const other = otherBlock(this.board, block);
    if (other === NO_CELL) return this.searchAfter(block, alpha, beta, depth, expectCut);
    // With a choice of blocks a run of fours branches, so it cannot be searched for nothing.
    const score = this.searchAfter(block, alpha, beta, depth - CHOICE_OF_BLOCKS_COST, expectCut);
    if (score >= beta) return score;
    return Math.max(score, this.searchAfter(other, Math.max(alpha, score), beta, depth - CHOICE_OF_BLOCKS_COST, false));
  }

  private leafScore(judgment: Judgment, score: number, beta: number): number {
    const { board, table } = this;
    const isStored = this.tuning.probesLeaves !== 0 && table.probe(board.lowHash, board.highHash, board.ply);
    if (isStored && isBeyond(table.score, table.bound, score)) score = table.score;
    return score >= beta ? score : this.withFours(judgment, score);
  }

  /** The depth goes where it is likeliest to change the judgment. */
  private bySharpness(judgment: Judgment, depth: number): number {
    const { tuning } = this;
    const gain = ((riseOf(judgment) * tuning.deepenByRise + fallOf(judgment) * tuning.deepenByFall) >> 6) -
      tuning.quietCost;
    return Math.max(1, depth + Math.min(MOST_DEEPENING, gain));
  }

  private withFours(judgment: Judgment, evaluation: number): number {
    if ((judgment & HAS_NO_FOURS) !== 0) return evaluation;
    this.board.settle();
    const plies = this.fours.tryFours(this.tuning.leafFours);
    if (plies > 0) return scoreOfResult(plies, this.board.ply);
    if (!this.budget.isSpent) this.judgments.keep(judgment | HAS_NO_FOURS);
    return evaluation;
  }

  /** Razoring and futility: the score of a position too far from the window to be worth a search, or `UNKNOWN`. */
  private prunedScore(judgment: Judgment, estimate: number, beta: number, depth: number, expectCut: boolean): number {
    const { tuning } = this;
    const hope = tuning.razorBase + ((tuning.razorPerPly * depth + tuning.razorByRise * riseOf(judgment)) >> 4) +
      (expectCut ? tuning.razorAtCut : 0);
    if (depth < RAZOR_DEPTH && estimate + hope < beta) return this.withFours(judgment, estimate);
    const margin = tuning.futilityBase +
      ((tuning.futilityPerPly * depth + tuning.futilityByFall * fallOf(judgment)) >> 4) -
      ((tuning.futilityTaper * Math.max(0, depth - TAPER_DEPTH)) >> 4) - (expectCut ? tuning.futilityAtCut : 0);
    return (judgment & IS_THREATENED) === 0 && estimate - margin >= beta ? estimate : UNKNOWN;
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
    if (tuning.followUpWeight !== 0) this.followUps.addTo(stack.moves, first, stack.top, tuning.followUpWeight);
    const mostMoves =
      (tuning.moveCountBase + ((tuning.moveCountPerPly * depth) >> 4) - (expectCut ? tuning.moveCountAtCut : 0)) >> 4;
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
        const reduction = reductionByRank(tuning, depth, tried, topScore - (move >> CELL_BITS)) +
          reductionByKind(tuning, board.threatAt(cell, turn), isThreatened) +
          reductionByNode(tuning, topScore, isPrincipal, expectCut) +
          (estimate === UNKNOWN ? 0 : reductionByDeficit(tuning, alpha, estimate, best)) - this.role.widening;
        score = this.searchLater(cell, alpha, beta, nextDepth, reduction, expectCut);
      }
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = cell;
      }
    }
    if (best >= beta && tuning.followUpWeight !== 0) {
      this.followUps.learn(bestMove, stack.moves, first, index - 1, depth);
    }
    if (best >= beta && !isThreatened) this.learn(bestMove, first, index, depth);
    stack.top = first;
    this.bestMoves[ply] = bestMove;
    if (hasOnlyAnswers) return Math.max(best, scoreOfResult(-4, ply));
    return tried > 0 ? best : 0;
  }

  /** Credits the move that caused a cut-off, and blames those tried before it. */
  private learn(bestMove: Cell, first: number, end: number, depth: number): void {
    const { moves, scores } = this.stack;
    const amount = Math.min(4096, (this.tuning.historyWeight * depth) >> 3);
    for (let index = first; index < end - 1; index++) scores.reward(moves[index] & CELL_MASK, -amount);
    scores.reward(bestMove, amount);
  }
}
