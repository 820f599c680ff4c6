/** The work on a proof, in pieces that are plain data and need nothing but themselves. `ai` does them. */
import type { Cell, Plan } from "./plan.ts";
import type { Position } from "./position.ts";
import type { Entry, Sides } from "./proof.ts";
import type { Finding } from "./verify.ts";

/** Asks for an entry for a position. */
export interface Task extends Sides {
  readonly position: Position;
  /** Plans that win positions like it, the likeliest first. */
  readonly hints: readonly Plan[];
  /** First moves that are not to be tried. */
  readonly excluded: readonly Cell[];
  /** Replies are left open only where the engine gives the attacker at least this chance. */
  readonly leastChance: number;
  readonly ms: number;
  readonly nodes: number;
}

export interface Outcome {
  /** Missing if no move was good enough, or if the limits came first. */
  readonly entry?: Entry;
  readonly wasStopped: boolean;
  readonly nodes: number;
}

/** One thread that works on proofs. It takes one piece at a time. */
export interface Prover {
  settle(task: Task): Promise<Outcome>;
  /** As `checkEntries`. */
  check(sides: Sides, entries: readonly Entry[]): Promise<Finding>;
  /** Ends the thread. What it was doing is never answered. */
  close(): void;
}
