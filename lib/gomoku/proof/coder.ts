/**
 * Writes numbers as text, and reads them back, by arithmetic coding: the better a number is predicted by those that
 * came before it in like contexts, the less room it takes. Every step is exact, so all machines agree.
 */

/** The digits are the characters from `#` to `~`, less the backslash, which JSON would double. */
const DIGITS = Array.from({ length: 92 }, (_, index) => String.fromCharCode(35 + index)).join("").replace("\\", "");
const RADIX = DIGITS.length;
const DIGITS_IN_VIEW = 7;
const LEAST_RANGE = RADIX * RADIX * RADIX * RADIX * RADIX * RADIX;
const CERTAIN = 4096;

/** Codes one bit, given the chance out of `CERTAIN` that it is 1. A reader ignores the bit, and returns the one it finds. */
export interface BitCoder {
  code(bit: number, chance: number): number;
}

export class BitWriter implements BitCoder {
  private readonly digits: number[] = [];
  private low = 0;
  private range = RADIX * LEAST_RANGE;

  code(bit: number, chance: number): number {
    const split = Math.floor(this.range / CERTAIN) * chance;
    if (bit === 0) this.low += split;
    this.range = bit === 0 ? this.range - split : split;
    for (; this.range < LEAST_RANGE; this.range *= RADIX) this.shift();
    return bit;
  }

  finish(): string {
    for (let count = 0; count < DIGITS_IN_VIEW; count++) this.shift();
    return this.digits.map((digit) => DIGITS[digit]).join("");
  }

  private shift(): void {
    const { digits } = this;
    const rest = this.low % LEAST_RANGE;
    for (let index = digits.push((this.low - rest) / LEAST_RANGE) - 1; digits[index] >= RADIX; digits[--index]++) {
      digits[index] -= RADIX;
    }
    this.low = rest * RADIX;
  }
}

/** Throws a `RangeError` at the end of its text. */
export class BitReader implements BitCoder {
  private next = 0;
  private offset = 0;
  private range = 1;

  constructor(private readonly text: string) {
    for (let count = 0; count < DIGITS_IN_VIEW; count++) this.shift();
  }

  code(_bit: number, chance: number): number {
    const split = Math.floor(this.range / CERTAIN) * chance;
    const bit = this.offset < split ? 1 : 0;
    if (bit === 0) this.offset -= split;
    this.range = bit === 0 ? this.range - split : split;
    while (this.range < LEAST_RANGE) this.shift();
    return bit;
  }

  private shift(): void {
    const digit = DIGITS.indexOf(this.text[this.next++]);
    if (digit < 0) throw new RangeError();
    this.offset = this.offset * RADIX + digit;
    this.range *= RADIX;
  }
}

const CONTEXTS = 4;
const SLOT_BITS = 22;
const MOST_LENGTH = 30;
/** A slot follows its bits ever more slowly, until it has seen so many. */
const MOST_SEEN = 30;
const LEARNING_RATE = 0.015;
const MOST_KINDS = 16;
/** No bit is free, so a short text cannot stand for an endless proof. */
const LEAST_CHANCE = 8;

/** By chance out of `CERTAIN`: its log odds, by a series, since `Math.log` may differ between machines. */
const LOG_ODDS = new Float64Array(CERTAIN);
for (let chance = CERTAIN / 2; chance < CERTAIN; chance++) {
  LOG_ODDS[chance] = LOG_ODDS[chance - 1] + 1 / chance + 1 / (CERTAIN - chance);
  LOG_ODDS[CERTAIN - 1 - chance] = -LOG_ODDS[chance];
}

/** The inverse of `LOG_ODDS`, near enough. */
function chanceOf(logOdds: number): number {
  let odds = 1 + Math.max(-8, Math.min(8, logOdds)) / 256;
  for (let count = 0; count < 8; count++) odds *= odds;
  return Math.max(LEAST_CHANCE, Math.min(CERTAIN - LEAST_CHANCE, (CERTAIN * odds / (1 + odds)) | 0));
}

/** Learns as it goes, alike in writing and reading. Each bit is predicted in four contexts, which are then weighed. */
export class NumberModel {
  /** Each has a chance in its upper 11 bits, as its difference from a half, and in its lower 5 how many bits it has seen. */
  private readonly slots = new Int16Array(1 << SLOT_BITS);
  private readonly weights = new Float64Array(MOST_KINDS * 2 * (MOST_LENGTH + 1) * CONTEXTS).fill(0.35);
  private readonly hashes = new Int32Array(CONTEXTS);
  private readonly places = new Int32Array(CONTEXTS);
  private readonly inputs = new Float64Array(CONTEXTS);

  /** A whole number from 0 to a billion: the count of its bits, and then the bits. */
  code(coder: BitCoder, value: number, kind: number, first = 0, second = 0, third = 0, fourth = 0): number {
    const { hashes } = this;
    [hashes[0], hashes[1], hashes[2], hashes[3]] = [first, second, third, fourth];
    for (let index = 0; index < CONTEXTS; index++) {
      const hash = Math.imul(hashes[index] * MOST_KINDS * CONTEXTS + kind * CONTEXTS + index + 1 | 0, 0x2c1b3c6d);
      hashes[index] = Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> (32 - SLOT_BITS);
    }
    const mixers = 2 * (MOST_LENGTH + 1) * kind;
    let length = 0;
    while (length < MOST_LENGTH && this.bit(coder, Number((value + 1) >> length > 1), length, mixers + 2 * length)) {
      length++;
    }
    let found = 1;
    for (let place = length - 1; place >= 0; place--) {
      const node = MOST_LENGTH + (1 << length) + found;
      found = 2 * found + this.bit(coder, ((value + 1) >> place) & 1, node, mixers + 2 * length + 1);
    }
    return found - 1;
  }

  private bit(coder: BitCoder, known: number, node: number, mixer: number): number {
    const { slots, weights, hashes, places, inputs } = this;
    let sum = 0;
    for (let index = 0; index < CONTEXTS; index++) {
      places[index] = (hashes[index] + node) & ((1 << SLOT_BITS) - 1);
      inputs[index] = LOG_ODDS[CERTAIN / 2 + 2 * (slots[places[index]] >> 5)];
      sum += inputs[index] * weights[CONTEXTS * mixer + index];
    }
    const chance = chanceOf(sum);
    const bit = coder.code(known, chance);
    for (let index = 0; index < CONTEXTS; index++) {
      weights[CONTEXTS * mixer + index] += LEARNING_RATE * (bit - chance / CERTAIN) * inputs[index];
      const lead = slots[places[index]] >> 5;
      const seen = slots[places[index]] & 31;
      const step = ((bit === 1 ? 1023 : -1023) - lead) / (seen + 1.5) | 0;
      slots[places[index]] = ((lead + step) << 5) | Math.min(MOST_SEEN, seen + 1);
    }
    return bit;
  }
}
