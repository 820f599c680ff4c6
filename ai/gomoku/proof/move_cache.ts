/** A record's words: the position's two hashes, its `note`, the length of its moves, and then those. */
const HEADER_WORDS = 4;
const WORDS_PER_SLOT = 16;

/**
 * Keeps the moves of positions, with their first numbers. A proof-number search comes back to a position again and
 * again, and finding its moves takes searches by fours and an evaluation. When it is full it starts afresh.
 */
export class MoveCache {
  /** Whatever was stored with the moves that `read` last found. */
  note = 0;
  private readonly words: Int32Array;
  private readonly slots: Int32Array;
  private top = 0;

  /** `bytes` is a power of two. */
  constructor(bytes: number) {
    this.words = new Int32Array(bytes / 4);
    this.slots = new Int32Array(this.words.length / WORDS_PER_SLOT);
  }

  clear(): void {
    this.top = 0;
  }

  /** Copies a position's moves to `target` from `first` on, and returns their end; or -1 if they are not known. */
  read(lowHash: number, highHash: number, target: number[], first: number): number {
    const { words } = this;
    const record = this.slots[lowHash & (this.slots.length - 1)];
    if (record >= this.top || words[record] !== lowHash || words[record + 1] !== highHash) return -1;
    this.note = words[record + 2];
    const length = words[record + 3];
    for (let index = 0; index < length; index++) target[first + index] = words[record + HEADER_WORDS + index];
    return first + length;
  }

  write(lowHash: number, highHash: number, note: number, source: readonly number[], first: number, end: number): void {
    const { words } = this;
    if (this.top + HEADER_WORDS + end - first > words.length) this.clear();
    if (HEADER_WORDS + end - first > words.length) return;
    let top = this.slots[lowHash & (this.slots.length - 1)] = this.top;
    words[top++] = lowHash;
    words[top++] = highHash;
    words[top++] = note;
    words[top++] = end - first;
    for (let index = first; index < end; index++) words[top++] = source[index];
    this.top = top;
  }
}
