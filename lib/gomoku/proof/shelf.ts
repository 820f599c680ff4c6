/** Sets aside a move whose proof outgrows those beside it, since another often wins far sooner. */
import { type Entry, type Link, positionAtReply, type Proof } from "./proof.ts";

/** A move may take this many times the entries of the largest that is finished beside it, and so many in any case. */
const GROWTH = 2;
const LEAST_ENTRIES = 60;
const LEAST_FINISHED = 4;
/** Once so many moves have been set aside in one position, the first is taken up again for good. */
const MOST_SHELVED = 3;

export class Shelf {
  /** By the key of their position. */
  private readonly entries = new Map<string, Entry[]>();
  private readonly restored = new Set<Entry>();
  private readonly sizes = new WeakMap<Entry, number>();

  constructor(private readonly proof: Proof) {}

  /** The keys of the positions that the moves which were set aside here lead to. */
  keysAfter(key: string): string[] {
    return this.entries.get(key)?.map((entry) => this.proof.keyOf(positionAtReply(entry))) ?? [];
  }

  /** Takes the first entry on a line that has grown too large out of the proof. */
  weed(links: readonly Link[]): void {
    const { proof } = this;
    const entry = links.find(({ entry }, index) => index > 0 && this.hasOutgrown(entry, links[index - 1].entry))?.entry;
    if (!entry) return;
    const key = proof.keyOf(entry.position);
    this.entries.set(key, [...this.entries.get(key) ?? [], entry]);
    proof.entries.delete(key);
    if (this.entries.get(key)!.length === MOST_SHELVED) this.restore(key);
  }

  /** Puts the first entry that was set aside here back. Says whether there was one. */
  restore(key: string): boolean {
    const [entry] = this.entries.get(key) ?? [];
    if (!entry) return false;
    this.entries.delete(key);
    this.restored.add(entry);
    this.proof.add(entry);
    return true;
  }

  private hasOutgrown(entry: Entry, parent: Entry): boolean {
    const { proof, sizes } = this;
    const key = proof.keyOf(entry.position);
    if (this.restored.has(entry) || proof.entries.get(key) !== entry) return false;
    const finished = proof.citationsOf(parent).filter(({ key }) => proof.winIn(key) !== undefined).map(({ key }) => {
      const sibling = proof.entries.get(key)!;
      return sizes.get(sibling) ?? sizes.set(sibling, proof.entriesUnder(key).length).get(sibling)!;
    });
    return finished.length >= LEAST_FINISHED &&
      proof.entriesUnder(key).length > Math.max(LEAST_ENTRIES, GROWTH * Math.max(...finished));
  }
}
