import type { LineRules } from "./line_rules.ts";
import { classifyLine } from "./shapes.ts";

/** Up to this reach, both colors' stones around a cell fit in a key of 22 bits. */
const MAX_NARROW_REACH = 5;
const CACHE_BITS = 16;

/**
 * Remembers the shapes of lines, as they are met: a full table for short win lengths, a cache for long ones.
 *
 * A line is two masks, one for each color, in which the edge sets both. The answer is a pair: Black's shape in
 * bits 0 to 3 and White's in bits 16 to 19.
 */
export class ShapeTable {
  declare readonly isNarrow: boolean;
  /** Both shapes in one byte, inverted so that 0 (a foul for White, which cannot happen) means "not known yet". */
  declare readonly narrow: Uint8Array;
  declare private readonly cache: Int32Array;
  declare private readonly width: number;

  constructor(private readonly sides: readonly LineRules[]) {
    const { reach } = sides[0];
    this.width = 2 * reach + 1;
    this.isNarrow = reach <= MAX_NARROW_REACH;
    this.narrow = new Uint8Array(this.isNarrow ? 1 << (2 * this.width) : 0);
    this.cache = new Int32Array(this.isNarrow ? 0 : 3 << CACHE_BITS).fill(-1);
  }

  pair(black: number, white: number): number {
    if (!this.isNarrow) return this.widePair(black, white);
    const key = black | (white << this.width);
    return spreadPair(this.narrow[key] || this.learn(key));
  }

  /** Fills in an entry of the narrow table and returns it. */
  learn(key: number): number {
    const pair = this.classify(key & ((1 << this.width) - 1), key >>> this.width);
    return this.narrow[key] = ~(pair | (pair >>> 12)) & 0xff;
  }

  private widePair(black: number, white: number): number {
    const { cache } = this;
    const slot = 3 * ((Math.imul(black, 0x9e3779b1) + Math.imul(white, 0x85ebca77)) >>> (32 - CACHE_BITS));
    if (cache[slot] !== black || cache[slot + 1] !== white) {
      cache[slot] = black;
      cache[slot + 1] = white;
      cache[slot + 2] = this.classify(black, white);
    }
    return cache[slot + 2];
  }

  private classify(black: number, white: number): number {
    const { sides } = this;
    const stones = sides[0].needsOpenEnd ? black ^ white : 0;
    return classifyLine(sides[0], black & ~white, white, white & stones) |
      classifyLine(sides[1], white & ~black, black, black & stones) << 16;
  }
}

/** Turns an entry of the narrow table into a pair. */
export function spreadPair(entry: number): number {
  return ~(entry | (entry << 12)) & 0xf000f;
}
