import type { Cell } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import * as scoresModule from "./scores.ts";

const { CELL_BITS, CELL_MASK } = gridModule;
const { DECISIVE } = scoresModule;

/** What a stored score is. An exact score has both bits. */
export const AT_MOST = 1;
export const AT_LEAST = 2;
export const EXACT = 3;

const WORDS_PER_ENTRY = 4;
export const BYTES_PER_ENTRY = 4 * WORDS_PER_ENTRY;
/** Entries this much shallower than a new one from the same search give way to it. */
const DEPTH_MARGIN = 48;

/**
 * Remembers searched positions, in buckets of two entries. Threads share it without locks: an entry's check words
 * are mixed with its data, so that one torn by two writers matches no position.
 */
export class TranspositionTable {
  /** The fields of the entry that `probe` last found. */
  move: Cell = 0;
  score = 0;
  depth = 0;
  bound = 0;
  private age = 0;
  private mask = 0;
  declare private readonly words: Int32Array;

  /** The memory holds a power of two of entries. */
  constructor(readonly memory: ArrayBufferLike) {
    this.words = new Int32Array(memory);
  }

  /** Starts a search. It uses at least as much memory as its nodes can fill; older entries are the first to be replaced. */
  begin(age: number, nodes: number, isShared = false): void {
    const length = Math.min(this.words.length, WORDS_PER_ENTRY * 2 ** Math.ceil(Math.log2(nodes + 16)));
    this.age = age & 0xff;
    // A smaller table would lose what the last search found, as it may have on the opponent's time.
    // Threads have each had their own searches, though, and must agree.
    this.mask = Math.max(isShared ? 0 : this.mask, length - 2 * WORDS_PER_ENTRY) | 0;
  }

  /** Starts a search that owes nothing to earlier ones. */
  clear(nodes: number): void {
    this.mask = 0;
    this.begin(0, nodes);
    this.words.fill(0, 0, this.mask + 2 * WORDS_PER_ENTRY);
  }

  probe(lowHash: number, highHash: number, ply: number): boolean {
    const { words } = this;
    const bucket = (lowHash << 3) & this.mask;
    for (let slot = bucket; slot <= bucket + WORDS_PER_ENTRY; slot += WORDS_PER_ENTRY) {
      const first = words[slot + 2];
      const second = words[slot + 3];
      if ((words[slot] ^ first) !== highHash || (words[slot + 1] ^ second) !== lowHash) continue;
      const score = second >> 16;
      this.move = first & CELL_MASK;
      this.bound = (first >> CELL_BITS) & 3;
      this.depth = second & 0xffff;
      this.score = score >= DECISIVE ? score - ply : score <= -DECISIVE ? score + ply : score;
      return true;
    }
    return false;
  }

  store(lowHash: number, highHash: number, ply: number, move: Cell, score: number, depth: number, bound: number): void {
    const { words } = this;
    let slot = (lowHash << 3) & this.mask;
    const other = slot + WORDS_PER_ENTRY;
    if (!this.holds(slot, highHash) && (this.holds(other, highHash) || this.worth(other) < this.worth(slot))) {
      slot = other;
    }
    if (this.holds(slot, highHash)) {
      if (bound !== EXACT && this.worth(slot) > depth + DEPTH_MARGIN && Math.abs(score) < DECISIVE) return;
      move ||= words[slot + 2] & CELL_MASK;
    }
    // A win is stored by its distance from this position, since the root will be another next time.
    const stored = score >= DECISIVE ? score + ply : score <= -DECISIVE ? score - ply : score;
    const first = move | (bound << CELL_BITS) | (this.age << (CELL_BITS + 2));
    const second = depth | (stored << 16);
    words[slot] = highHash ^ first;
    words[slot + 1] = lowHash ^ second;
    words[slot + 2] = first;
    words[slot + 3] = second;
  }

  private holds(slot: number, highHash: number): boolean {
    return (this.words[slot] ^ this.words[slot + 2]) === highHash;
  }

  private worth(slot: number): number {
    const searchesAgo = (this.age - (this.words[slot + 2] >> (CELL_BITS + 2))) & 0xff;
    return (this.words[slot + 3] & 0xffff) - DEPTH_MARGIN * searchesAgo;
  }
}
