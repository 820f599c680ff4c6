/**
 * Sets aside a move that turns out worse than it looked, to see whether another is better than that. The work that a
 * win takes grows in step with the engine's doubt of it, which is one less its chance, so work is counted as doubt.
 */
import { ATTACKER } from "./check/board.ts";
import { type Entry, type Link, positionAtReply, type Proof } from "./proof.ts";

/** The least work for an open reply, and the share of an entry's doubt that is in its replies after the first. */
const WORK_PER_REPLY = 0.0005;
const SHARE_OF_LATER_REPLIES = 0.6;
/** A move is set aside when the work that is left below it is this many times what was expected, and so much more. */
const SURPRISE = 2;
const LEAST_SURPRISE = 0.02;
/** Another move takes its place only with this share of that work, or less. */
const SHARE_TO_REPLACE = 0.5;

export class Shelf {
  /** By the key of their position, the least work first. */
  private readonly entries = new Map<string, Entry[]>();
  private readonly doubts = new WeakMap<Entry, number>();
  private readonly expected = new WeakMap<Entry, number>();

  constructor(private readonly proof: Proof) {}

  /** The keys of the positions that the moves which were set aside here lead to. */
  keysAfter(key: string): string[] {
    return this.entries.get(key)?.map((entry) => this.proof.keyOf(positionAtReply(entry))) ?? [];
  }

  /** The chance that a new move needs here, to be better than those that were set aside. */
  chanceToBeat(key: string): number {
    const [best] = this.entries.get(key) ?? [];
    return best ? 1 - SHARE_TO_REPLACE * this.expected.get(best)! : 0;
  }

  /** Notes the doubt of a new entry, which these links lead to. */
  weigh(entry: Entry, doubt: number, links: readonly Link[]): void {
    this.doubts.set(entry, doubt);
    this.expected.set(entry, doubt + WORK_PER_REPLY * entry.cited.length);
    this.weed(this.expected.get(entry)!, links);
  }

  /** Puts back the best entry that was set aside here. Says whether there was one. */
  restore(key: string, links: readonly Link[]): boolean {
    const entry = this.entries.get(key)?.shift();
    if (!entry) return false;
    this.proof.add(entry);
    this.weed(this.expected.get(entry)!, links);
    return true;
  }

  /** Adds up the work that is left, from the end of a line, and sets aside the first entry that promised far less. */
  private weed(work: number, links: readonly Link[]): void {
    const { proof, entries, expected } = this;
    for (const { entry } of links.toReversed()) {
      const key = proof.keyOf(entry.position);
      if (entry.position.turn !== ATTACKER || proof.entries.get(key) !== entry || !expected.has(entry)) return;
      const citations = proof.citationsOf(entry);
      const others = citations.filter(({ key }) => proof.winIn(key) === undefined).length - 1;
      work += others * (WORK_PER_REPLY + SHARE_OF_LATER_REPLIES * this.doubts.get(entry)! / citations.length);
      if (work <= SURPRISE * expected.get(entry)! + LEAST_SURPRISE) continue;
      expected.set(entry, work);
      entries.set(
        key,
        [...entries.get(key) ?? [], entry].sort((one, other) => expected.get(one)! - expected.get(other)!),
      );
      return void proof.entries.delete(key);
    }
  }
}
