import { type Cell, CELL_BITS, CELL_MASK } from "../board/grid.ts";

/** A proof or disproof number that no search can reach. */
export const NEVER = 1 << 28;

const WORDS_PER_ENTRY = 4;
const BUCKET_WORDS = 4 * WORDS_PER_ENTRY;
const ENTRIES_PER_SEEN_WORD = 16;

/**
 * The proof search's memory. A proof is kept from one run to the next; all else depends on the run's limit on
 * plies and lapses with it.
 */
export class ProofTable {
  /** The fields of the entry that `probe` last found. `plies` and `move` belong to a proof. */
  proof = 0;
  disproof = 0;
  plies = 0;
  move: Cell = 0;
  /** An entry is the high hash, the low hash (or the run, unless proved), the proof number, and the rest. */
  private readonly words: Int32Array;
  /** A bit for each hash that was stored. It fits in the cache, and most probes are for positions never seen. */
  private readonly seen: Int32Array;
  private mask: number;
  private run = 0;

  /** `entries` is a power of two. */
  constructor(entries: number) {
    this.words = new Int32Array(WORDS_PER_ENTRY * entries);
    this.seen = new Int32Array(entries / ENTRIES_PER_SEEN_WORD);
    this.mask = this.words.length - BUCKET_WORDS;
  }

  beginRun(): void {
    this.run = (this.run + 1) & 0xff_ffff;
  }

  /** Forgets everything, and uses only as much memory as so many nodes can fill. */
  clear(nodes: number): void {
    const length = this.lengthFor(nodes);
    this.words.fill(0, 0, length);
    this.seen.fill(0);
    this.mask = (length - BUCKET_WORDS) | 0;
    this.run = 0;
  }

  /** Goes back to using all the memory. */
  widen(): void {
    this.mask = this.words.length - BUCKET_WORDS;
  }

  /** Keeps a short run to a corner of the memory, which stays in the cache. Later runs may not find its proofs. */
  confined<Result>(nodes: number, run: () => Result): Result {
    const { mask } = this;
    this.mask &= this.lengthFor(nodes) - 1;
    const result = run();
    this.mask = mask;
    return result;
  }

  private lengthFor(nodes: number): number {
    return Math.min(this.words.length, WORDS_PER_ENTRY * 2 ** Math.ceil(Math.log2(2 * nodes + 1024)));
  }

  /** Finds a position. A proof longer than `mostPlies` does not count. */
  probe(lowHash: number, highHash: number, mostPlies: number): boolean {
    const { words, seen } = this;
    if (((seen[(highHash >> 5) & (seen.length - 1)] >> highHash) & 1) === 0) return false;
    const bucket = (lowHash << 4) & this.mask;
    let isFound = false;
    for (let slot = bucket; slot < bucket + BUCKET_WORDS; slot += WORDS_PER_ENTRY) {
      if (words[slot] !== highHash) continue;
      if (words[slot + 2] === 0) {
        if (words[slot + 1] !== lowHash || words[slot + 3] >> CELL_BITS > mostPlies) continue;
        this.setProved(words[slot + 3] >> CELL_BITS, words[slot + 3] & CELL_MASK);
        return true;
      }
      if (words[slot + 1] !== this.run) continue;
      this.proof = words[slot + 2];
      this.disproof = words[slot + 3];
      isFound = true;
    }
    return isFound;
  }

  /** Sets the fields without storing anything. */
  setProved(plies: number, move: Cell): void {
    this.proof = 0;
    this.disproof = NEVER;
    this.plies = plies;
    this.move = move;
  }

  /** Stores the fields. */
  store(lowHash: number, highHash: number): void {
    const { words, seen, proof } = this;
    seen[(highHash >> 5) & (seen.length - 1)] |= 1 << highHash;
    const bucket = (lowHash << 4) & this.mask;
    let target = bucket;
    let leastWorth = 4 * NEVER;
    for (let slot = bucket; slot < bucket + BUCKET_WORDS; slot += WORDS_PER_ENTRY) {
      const isSame = words[slot] === highHash && (proof === 0 || words[slot + 2] !== 0);
      const worth = isSame ? -1 : this.worth(slot);
      if (worth < leastWorth) {
        target = slot;
        leastWorth = worth;
      }
    }
    words[target] = highHash;
    words[target + 1] = proof === 0 ? lowHash : this.run;
    words[target + 2] = proof;
    words[target + 3] = proof === 0 ? this.move | (this.plies << CELL_BITS) : this.disproof;
  }

  /** Roughly the work that an entry saves. */
  private worth(slot: number): number {
    const { words } = this;
    const proof = words[slot + 2];
    if (proof === 0) return 16 * (words[slot + 3] >> CELL_BITS);
    return words[slot + 1] !== this.run ? 0 : proof === NEVER ? 64 : proof + words[slot + 3];
  }
}
