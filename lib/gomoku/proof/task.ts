/** The work on a proof, in pieces that are plain data and need nothing but themselves. `ai` does them. */
import type { Cell, Plan } from "./plan.ts";
import type { Position } from "./position.ts";
import type { Game } from "../game.ts";
import type { Entry, Proof, Sides } from "./proof.ts";
import type { Finding } from "./check/verify.ts";

/** Asks for an entry for a position. */
export interface Task extends Sides {
  readonly position: Position;
  /** Plans that win positions like it, the likeliest first. */
  readonly hints: readonly Plan[];
  /** An entry for this very position under other rules, which may hold here too. */
  readonly model?: Entry;
  /** First moves that are not to be tried. */
  readonly excluded: readonly Cell[];
  /** Replies are left open only where the engine gives the attacker at least this chance. */
  readonly leastChance: number;
  readonly ms: number;
  readonly nodes: number;
  /** Roughly the nodes that the whole run has, so that a short one need not spend them all on one move. */
  readonly scale: number;
  /** Whether to give an entry with every reply left open, rather than none, if the limits come first. */
  readonly isFirst: boolean;
}

export interface Outcome {
  /** Missing if no move was good enough, or if the limits came first. */
  readonly entry?: Entry;
  /** What the engine gives the attacker with the entry's move, or 1 if that took no search. */
  readonly chance: number;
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

/** What `ai` supplies for proofs. */
export interface ProofBot {
  /** Starts so many threads, or as many as there are cores. Where Workers cannot start it gives one, the caller's. */
  provers(threads?: number): Prover[];
  /** The whole proof that ships with Fives for these settings, if the game may be in it. It is read at the first call. */
  shipped(game: Game): Promise<Proof | undefined>;
}
