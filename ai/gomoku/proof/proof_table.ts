import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";

const { CELL_BITS, CELL_MASK } = gridModule;

const NUMBER_BITS = 24;
const NUMBER_MASK = (1 << NUMBER_BITS) - 1;
/** The proof number of a position with no win, and the disproof number of one with a win. */
export const NEVER = NUMBER_MASK;
/** The proof number of a position with no win among those that the search looked for: short ones, or likely ones. */
export const NOT_FOUND = NEVER - 1;

const WORDS_PER_ENTRY = 4;
const BUCKET_WORDS = 4 * WORDS_PER_ENTRY;
/** One word in this many counts the threads at work on a position. */
const BUSY_SHARE = 256;
/** Up to this many stores are undone one by one, which is quicker than wiping the table. */
const MOST_UNDONE = 1 << 14;
/** What a proof is worth beside the logarithm of an entry's work: its line is still to be read out. */
const PROOF_WORTH = 6;

/**
 * The proof search's memory. A proof holds for good. All else holds for one `run`, which stands for the question and
 * the search's limits. Threads share the table without locks: an entry's check words are mixed with its data.
 */
export class ProofTable {
  /** The fields of the entry that `probe` last found. `plies` and `move` belong to a proof. */
  proof = 0;
  disproof = 0;
  plies = 0;
  move: Cell = 0;
  /** Whether other threads are at work on the same question. */
  isShared = false;
  /** An entry is two check words, the age over the proof number, and a proof's move or the work over the disproof. */
  private readonly words: Int32Array;
  private readonly busy: Int32Array;
  private readonly mask: number;
  private readonly stored = new Int32Array(MOST_UNDONE);
  private storeCount = 0;
  private fetched = 0;
  private age = 0;
  private run = 0;

  /** The memory for a table of so many bytes, which is a power of two. */
  static bytesFor(tableBytes: number): number {
    return tableBytes + tableBytes / BUSY_SHARE;
  }

  constructor(memory: ArrayBufferLike) {
    const length = 2 ** Math.floor(Math.log2(memory.byteLength / 4));
    this.words = new Int32Array(memory, 0, length);
    this.busy = new Int32Array(memory, 4 * length);
    this.mask = (length - BUCKET_WORDS) | 0;
  }

  /** Starts a question that may use the proofs of earlier ones. Their entries are the first to be replaced. */
  begin(age: number, isShared: boolean): void {
    this.age = age + 1;
    this.isShared = isShared;
    this.storeCount = MOST_UNDONE;
  }

  /** Starts a question that owes nothing to earlier ones. */
  clear(): void {
    const { words, stored } = this;
    if (this.storeCount === MOST_UNDONE) words.fill(0);
    else for (const slot of stored.subarray(0, this.storeCount)) words.fill(0, slot, slot + WORDS_PER_ENTRY);
    this.age = this.storeCount = 0;
    this.isShared = false;
  }

  /** Searches of one question with the same `limits`, a number from 1 to 2,047, go on with each other's work. */
  beginRun(limits: number): void {
    this.run = (this.age << 11) | limits;
  }

  /** Brings a position's entries into the cache. With no branch to wait for, the processor fetches several at once. */
  fetch(lowHash: number): void {
    const bucket = (lowHash << 4) & this.mask;
    this.fetched ^= this.words[bucket] ^ this.words[bucket + BUCKET_WORDS - 1];
  }

  /** Finds a position. A proof longer than `mostPlies` does not count. */
  probe(lowHash: number, highHash: number, mostPlies: number): boolean {
    const { words } = this;
    const bucket = (lowHash << 4) & this.mask;
    let isFound = false;
    for (let slot = bucket; slot < bucket + BUCKET_WORDS; slot += WORDS_PER_ENTRY) {
      const first = words[slot + 2];
      const second = words[slot + 3];
      if ((words[slot] ^ first ^ second) !== highHash) continue;
      const run = words[slot + 1] ^ second ^ lowHash;
      if ((first & NUMBER_MASK) === 0) {
        if (run !== 0 || second >> CELL_BITS > mostPlies) continue;
        this.setProved(second >> CELL_BITS, second & CELL_MASK);
        return true;
      }
      if (run !== this.run) continue;
      this.proof = first & NUMBER_MASK;
      this.disproof = second & NUMBER_MASK;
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

  /** `proof` is `NEVER` or `NOT_FOUND`. */
  setDisproved(proof: number): void {
    this.proof = proof;
    this.disproof = 0;
  }

  /** Stores the fields, which took so many nodes to find. */
  store(lowHash: number, highHash: number, nodes: number): void {
    const { words, proof } = this;
    const bucket = (lowHash << 4) & this.mask;
    let target = bucket;
    let leastWorth = NEVER;
    for (let slot = bucket; slot < bucket + BUCKET_WORDS; slot += WORDS_PER_ENTRY) {
      const first = words[slot + 2];
      const second = words[slot + 3];
      const isProof = (first & NUMBER_MASK) === 0;
      let worth = isProof ? PROOF_WORTH + (second >> (CELL_BITS + 1)) : 2 + (second >> NUMBER_BITS);
      if (second === 0 && isProof) worth = -1;
      else if ((words[slot] ^ first ^ second) === highHash) {
        if (isProof && proof === 0 && second >> CELL_BITS <= this.plies) return;
        if (proof === 0 || !isProof) worth = isProof ? -3 : -2;
      } else if (((first >> NUMBER_BITS) ^ this.age) & 0xff) worth = isProof ? 1 : 0;
      if (worth < leastWorth) {
        target = slot;
        leastWorth = worth;
      }
    }
    const first = proof | (this.age << NUMBER_BITS);
    const second = proof === 0
      ? this.move | (this.plies << CELL_BITS)
      : this.disproof | ((32 - Math.clz32(nodes)) << NUMBER_BITS);
    words[target] = highHash ^ first ^ second;
    words[target + 1] = lowHash ^ second ^ (proof === 0 ? 0 : this.run);
    words[target + 2] = first;
    words[target + 3] = second;
    if (this.storeCount < MOST_UNDONE) this.stored[this.storeCount++] = target;
  }

  /** Counts a thread in, with 1, or out, with -1. Positions may share a count, which only misleads the order of work. */
  markBusy(lowHash: number, change: number): void {
    Atomics.add(this.busy, lowHash & (this.busy.length - 1), change);
  }

  isBusy(lowHash: number): boolean {
    return this.busy[lowHash & (this.busy.length - 1)] !== 0;
  }
}
