const WORDS_PER_ENTRY = 4;

/** Remembers positions in which fours do not win. Each thread has its own. */
export class FoursTable {
  /** An entry is the two hashes, the plies searched, and the round that stored it. */
  private readonly words: Int32Array;
  private readonly mask: number;
  private round = 1;

  /** `bytes` is a power of two. */
  constructor(bytes: number) {
    this.words = new Int32Array(bytes / 4);
    this.mask = this.words.length - WORDS_PER_ENTRY;
  }

  clear(): void {
    this.round = (this.round & 0x3fff_ffff) + 1;
  }

  /** The plies within which the position is known to hold no win, or 0. */
  probe(lowHash: number, highHash: number): number {
    const { words } = this;
    const slot = (lowHash << 2) & this.mask;
    return words[slot] === highHash && words[slot + 1] === lowHash && words[slot + 3] === this.round
      ? words[slot + 2]
      : 0;
  }

  store(lowHash: number, highHash: number, plies: number): void {
    const { words } = this;
    const slot = (lowHash << 2) & this.mask;
    words[slot] = highHash;
    words[slot + 1] = lowHash;
    words[slot + 2] = plies;
    words[slot + 3] = this.round;
  }
}
