import { type Analysis, NO_ANALYSIS, type Variation } from "../../lib/gomoku/advisor.ts";
import { Random, scramble } from "../../lib/random.ts";
import { type Cell, NO_CELL } from "./board/grid.ts";
import { immediateResult } from "./board/tactics.ts";
import { FightVerifier, findWin, sweepFights } from "./fights.ts";
import type { Job } from "./job.ts";
import { type Level, levelOf } from "./levels.ts";
import { type Proof, proveLoss, proveMove, proveWin } from "./proof/solver.ts";
import { rootMoves } from "./root_moves.ts";
import type { Scene } from "./scene.ts";
import { deepen, expectedLine, type RootMove, shift } from "./search/deepening.ts";
import { chanceOf, DECISIVE, INFINITE } from "./search/scores.ts";
import type { Searcher } from "./searcher.ts";

/** Shares of the budget for the solver before the main search: when analyzing, and for many fights. */
const SOLVER_SHARE_ANALYZING = 0.3;
const SWEEP_SHARE = 0.25;
/** When analyzing, the rest is kept for proving what the main search sees. */
const SEARCH_SHARE_ANALYZING = 0.85;
/** A win that is seen but not proved is never called certain. */
const MOST_UNPROVED_CHANCE = 0.999;

/** The order counts each move's bias and the chances do not, so a later line is held to the chance of the one before. */
function neverRising(lines: readonly Variation[]): Variation[] {
  let most = 1;
  return lines.map((line) => ({ ...line, chance: most = Math.min(most, line.chance) }));
}

/** The work on one question: the solver first, then the main search, then proofs of what that has seen. */
export class Inquiry {
  private readonly level: Level;
  private noWinByThreats = false;
  private depth = 0;
  /** Setting up counts against the time limit, but is not reported as search time. */
  private readonly setUpMs: number;

  constructor(
    private readonly searcher: Searcher,
    private readonly scene: Scene,
    private readonly job: Job,
    private readonly onProgress?: (analysis: Analysis) => void,
  ) {
    this.level = levelOf(job.level);
    this.setUpMs = searcher.budget.elapsed;
  }

  answer(): Analysis {
    const { goal, lines, isHelper } = this.job;
    if (goal === "defend") return this.report(this.findLoss());
    const win = this.findImmediateWin() ?? (isHelper ? undefined : this.findWin());
    if (win && lines === 1) return this.report([this.proved(win, 1)]);
    if (goal === "solve") return this.report(this.solveHarder());
    const found = this.search();
    if (!win) return this.report(found);
    const [best] = this.pointsOf(win.line);
    const others = found.filter(({ line }) => line[0].row !== best.row || line[0].column !== best.column);
    return this.report([this.proved(win, 1), ...others].slice(0, lines));
  }

  private findImmediateWin(): Proof | undefined {
    const { searcher, scene } = this;
    scene.focus();
    const result = immediateResult(searcher.board);
    if (result <= 0 || (result > 1 && this.level.carelessness > 0)) return undefined;
    const proof = searcher.budget.withGrace(Infinity, () => proveWin(searcher, scene.turn));
    return typeof proof === "string" ? undefined : proof;
  }

  private findWin(): Proof | undefined {
    const { goal } = this.job;
    if (goal !== "solve" && !this.level.usesSolver) return undefined;
    const shareInOneFight = goal === "move" ? this.searcher.alphaBeta.tuning.solverShare / 100 : SOLVER_SHARE_ANALYZING;
    return this.solveWithin(this.scene.isOneFight ? shareInOneFight : goal === "solve" ? 1 : SWEEP_SHARE);
  }

  private solveWithin(share: number): Proof | undefined {
    const found = findWin(this.searcher, this.scene, share);
    this.noWinByThreats = found === "none";
    return typeof found === "string" ? undefined : found;
  }

  /**
   * Where the solver alone has got nowhere, the main search picks the first move, and the solver proves only that.
   * If the search sees no win either, the solver gets the rest of the budget.
   */
  private solveHarder(): Variation[] {
    if (this.noWinByThreats || !this.scene.isOneFight) return [];
    const wins = this.search().filter(({ winIn }) => winIn !== null && winIn > 0);
    const proof = wins.length === 0 && this.solveWithin(1);
    return proof ? [this.proved(proof, 1)] : wins;
  }

  private findLoss(): Variation[] {
    const { searcher, scene } = this;
    searcher.budget.beginPhase(1);
    scene.focus();
    const proof = scene.isOneFight
      ? proveLoss(searcher, true)
      : new FightVerifier(searcher, scene, scene.turn ^ 1).prove(scene.fightsOf(scene.turn ^ 1).slice(0, 1));
    return proof ? [this.proved(proof, -1)] : [];
  }

  /** On a large board: where the last two stones fell, each side's best fight, and one that the opponent would win. */
  private chooseFights(): Cell[] {
    const { searcher, scene } = this;
    if (scene.isOneFight) return [];
    const sweep = sweepFights(searcher, scene, scene.turn ^ 1, this.level.usesSolver ? SWEEP_SHARE / 2 : 0).next();
    const recent = searcher.board.layer.loaded.slice(-2).map((stone) => stone >> 1);
    const hottest = searcher.budget.usedShare() >= 1 ? [] : [0, 1].flatMap((side) => scene.fightsOf(side).slice(0, 1));
    return [...recent, ...hottest, ...sweep.done ? [] : [sweep.value]];
  }

  private search(): Variation[] {
    const { searcher, scene, job, level } = this;
    const { budget, board } = searcher;
    const cells = scene.focus(this.chooseFights());
    const random = job.seed === undefined ? undefined : new Random(scramble(job.seed) ^ board.layer.lowHash);
    const moves = rootMoves(searcher, scene, cells, { level, random, lines: job.lines });
    const isPlaying = job.goal === "move";
    const variations = (): Variation[] => neverRising(moves.slice(0, job.lines).map((move) => this.seen(move)));

    budget.beginPhase(isPlaying ? 1 : SEARCH_SHARE_ANALYZING);
    const maxDepth = isPlaying && moves.length === 1 ? Math.min(level.maxDepth, 2) : level.maxDepth;
    for (this.depth of deepen(searcher, moves, { lines: job.lines, maxDepth })) {
      this.onProgress?.(this.report(variations()));
      if (!isPlaying && job.lines === 1 && moves[0].score >= DECISIVE) break;
    }
    if (isPlaying || job.isHelper) return variations();
    const found = variations();
    const loss = moves[0].score <= -DECISIVE && job.lines === 1 && job.goal === "analyze" ? this.findLoss() : [];
    if (loss.length > 0) return loss;
    return found.map((variation, rank) => this.tryToProve(moves[rank], rank) ?? variation)
      .sort((first, second) => second.chance - first.chance);
  }

  private tryToProve({ cell, score }: RootMove, rank: number): Variation | undefined {
    // That the best move loses does not prove that every move does, and only that may be said of the position.
    const isClaim = score >= DECISIVE || (score <= -DECISIVE && score > -INFINITE && rank > 0);
    if (!isClaim || !this.scene.isOneFight) return undefined;
    this.searcher.budget.beginPhase(1 / (this.job.lines - rank));
    const proof = proveMove(this.searcher, cell, score > 0, true);
    return proof && this.proved(proof, Math.sign(score));
  }

  private seen({ cell, score, bias }: RootMove): Variation {
    const chance = chanceOf(score === -INFINITE ? this.searcher.board.evaluate() : shift(score, -bias));
    return {
      line: this.pointsOf(expectedLine(this.searcher, cell)),
      chance: Math.max(1 - MOST_UNPROVED_CHANCE, Math.min(MOST_UNPROVED_CHANCE, chance)),
      winIn: null,
    };
  }

  private proved({ line, plies }: Proof, sign: number): Variation {
    return { line: this.pointsOf(line), chance: sign > 0 ? 1 : 0, winIn: sign * plies };
  }

  private pointsOf(line: readonly Cell[]): Variation["line"] {
    return line.filter((cell) => cell !== NO_CELL).map((cell) => this.searcher.board.grid.pointOf(cell));
  }

  private report(lines: readonly Variation[]): Analysis {
    const { nodes, elapsed } = this.searcher.budget;
    const [first] = lines;
    return {
      ...NO_ANALYSIS,
      ...first,
      best: first?.line[0] ?? null,
      lines,
      noWinByThreats: this.noWinByThreats,
      depth: Math.max(this.depth, Math.abs(first?.winIn ?? 0)),
      nodes,
      ms: elapsed - this.setUpMs,
    };
  }
}
