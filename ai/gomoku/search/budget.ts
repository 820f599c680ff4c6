import type { SearchBoard } from "../board/search_board.ts";

/** Reading the clock costs about a tenth of a node. */
const NODES_BETWEEN_CHECKS = 64;
const GRACE_MS = 10;

export interface Allowance {
  readonly nodes: number;
  readonly ms: number;
  /** The most for a phase of the solver's. */
  readonly solverNodes?: number;
  /** Milliseconds since the request was made. */
  readonly elapsed: () => number;
  readonly isCancelled: () => boolean;
}

/** Tells a search when to stop. One phase of a search may be given a share of what is left. */
export class Budget {
  /** Stays set until the next phase, so that a search can unwind without trusting its scores. */
  isSpent = false;
  private allowance: Allowance = { nodes: Infinity, ms: Infinity, elapsed: () => 0, isCancelled: () => false };
  private lastNode = Infinity;
  private deadline = Infinity;
  private nextCheck = 0;
  /** Nodes counted before the board's own count was last cleared, which keeps that one a small integer. */
  private earlierNodes = 0;

  constructor(private readonly board: SearchBoard) {}

  get nodes(): number {
    return this.earlierNodes + this.board.nodes;
  }

  get elapsed(): number {
    return this.allowance.elapsed();
  }

  start(allowance: Allowance): void {
    this.allowance = allowance;
    this.earlierNodes = this.board.nodes = 0;
    this.beginPhase(1);
  }

  /** Allows a share of the remaining nodes and time, and at most `mostNodes`. */
  beginPhase(share: number, mostNodes = Infinity): void {
    const { nodes, elapsed } = this;
    this.lastNode = nodes + Math.min(mostNodes, Math.ceil(share * (this.allowance.nodes - nodes)));
    this.deadline = elapsed + share * (this.allowance.ms - elapsed);
    this.isSpent = false;
    this.check();
  }

  beginSolverPhase(share: number, mostNodes = Infinity): void {
    this.beginPhase(share, Math.min(mostNodes, this.allowance.solverNodes ?? Infinity));
  }

  /** Gives a task so many nodes of the allowance, however little is left of the phase. */
  outsidePhase<Result>(nodes: number, task: () => Result): Result {
    const { lastNode, deadline } = this;
    this.beginPhase(1, nodes);
    const result = task();
    Object.assign(this, { lastNode, deadline, isSpent: false });
    this.check();
    return result;
  }

  /** Gives a task at most so many nodes of the phase. */
  withinPhase<Result>(nodes: number, task: () => Result): Result {
    const { lastNode } = this;
    this.lastNode = Math.min(lastNode, this.nodes + nodes);
    this.check();
    const result = task();
    Object.assign(this, { lastNode, isSpent: false });
    this.check();
    return result;
  }

  /** Lets a short task, such as reading out a proof, finish even though the allowance has run out. */
  withGrace<Result>(nodes: number, task: () => Result): Result {
    const { allowance } = this;
    const ms = Math.max(allowance.ms, this.elapsed) + GRACE_MS;
    this.allowance = { ...allowance, nodes: Infinity, ms, isCancelled: () => false };
    const result = this.outsidePhase(nodes, task);
    this.allowance = allowance;
    this.check();
    return result;
  }

  /** How much of the whole allowance has gone: 1 or more means all of it. */
  usedShare(): number {
    const { nodes, ms, isCancelled } = this.allowance;
    return isCancelled() || ms <= 0 ? 1 : Math.max(this.nodes / nodes, this.elapsed / ms);
  }

  isOver(): boolean {
    return this.board.nodes >= this.nextCheck && this.check();
  }

  /** As `isOver`, but it reads the clock however few nodes have gone by. */
  check(): boolean {
    this.earlierNodes += this.board.nodes;
    this.board.nodes = 0;
    const left = this.lastNode - this.earlierNodes;
    this.isSpent ||= left <= 0 || this.elapsed >= this.deadline || this.allowance.isCancelled();
    this.nextCheck = this.isSpent ? 0 : Math.min(NODES_BETWEEN_CHECKS, left) | 0;
    return this.isSpent;
  }
}
