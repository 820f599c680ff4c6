/**
 * Sets aside a move that turns out worse than it looked, to see whether another is better than that. The work that a
 * win takes grows in step with the engine's doubt of it: one less its chance.
 */
import { ATTACKER } from "./check/board.ts";
import { type Entry, type Link, positionAtReply, type Proof } from "./proof.ts";

/** A move is set aside when a position below it has this many times its doubt, and so much more. */
const SURPRISE = 1.5;
const LEAST_SURPRISE = 0.015;
/** Another move takes its place only with this share of that doubt, or less. */
const SHARE_TO_REPLACE = 0.6;

export class Shelf {
  /** By the key of their position, the least doubtful first. */
  private readonly entries = new Map<string, Entry[]>();
  private readonly doubts = new WeakMap<Entry, number>();

  constructor(private readonly proof: Proof) {}

  /** The keys of the positions that the moves which were set aside here lead to. */
  keysAfter(key: string): string[] {
    return this.entries.get(key)?.map((entry) => this.proof.keyOf(positionAtReply(entry))) ?? [];
  }

  /** The chance that a new move needs here, to be better than those that were set aside. */
  chanceToBeat(key: string): number {
    const [best] = this.entries.get(key) ?? [];
    return best ? 1 - SHARE_TO_REPLACE * this.doubts.get(best)! : 0;
  }

  /** Notes the doubt of the entry that some links lead to, and sets aside the nearest above it that promised better. */
  weigh(entry: Entry, doubt: number, links: readonly Link[]): void {
    const { proof, doubts, entries } = this;
    doubts.set(entry, doubt);
    const misjudged = links.findLast(({ entry }) =>
      entry.position.turn === ATTACKER && doubt > SURPRISE * (doubts.get(entry) ?? 1) + LEAST_SURPRISE
    )?.entry;
    const key = misjudged && proof.keyOf(misjudged.position);
    if (!key || proof.entries.get(key) !== misjudged) return;
    doubts.set(misjudged, doubt);
    entries.set(
      key,
      [...entries.get(key) ?? [], misjudged].sort((one, other) => doubts.get(one)! - doubts.get(other)!),
    );
    proof.entries.delete(key);
  }

  /** Puts back the best entry that was set aside here. Says whether there was one. */
  restore(key: string, links: readonly Link[]): boolean {
    const entry = this.entries.get(key)?.shift();
    if (!entry) return false;
    this.proof.add(entry);
    this.weigh(entry, this.doubts.get(entry)!, links);
    return true;
  }
}
