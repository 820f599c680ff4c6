/** All that is needed to continue a sequence of random numbers: four unsigned 32-bit words. */
export type RandomState = readonly [number, number, number, number];

export const MAX_SEED = 0xffff_ffff;

/** Spreads every bit of a word over the whole result, one to one. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}

/** The xoshiro128** generator of Blackman and Vigna. Saved games depend on its exact sequence. */
export class Random {
  private readonly words: Int32Array;

  constructor(from: number | RandomState) {
    this.words = Int32Array.from(
      typeof from === "number" ? [1, 2, 3, 4].map((index) => scramble(from + Math.imul(index, 0x9e3779b9))) : from,
    );
  }

  get state(): RandomState {
    const { words } = this;
    return [words[0] >>> 0, words[1] >>> 0, words[2] >>> 0, words[3] >>> 0];
  }

  /** Thirty random bits: few enough that V8 never boxes the result. */
  private next(): number {
    const { words } = this;
    const scaled = Math.imul(words[1], 5);
    const result = Math.imul((scaled << 7) | (scaled >>> 25), 9);
    const shifted = words[1] << 9;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = (words[3] << 11) | (words[3] >>> 21);
    return result >>> 2;
  }

  /** A whole number from 0 to `bound - 1` (at most 2^30). Draws that would favor the low ones are thrown away. */
  below(bound: number): number {
    for (;;) {
      const draw = this.next();
      const value = draw % bound;
      if (draw - value <= 0x4000_0000 - bound) return value;
    }
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.next() / 0x4000_0000;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}
