import { OPEN_ONE, SHAPE_COUNT } from "./shapes.ts";

/**
 * A pattern is a cell's four shapes for one side, in no particular order. Its weight is the sum of a few terms:
 * one for each shape, one for each pair, and one for the strongest three. Rare patterns thus learn from common ones.
 */
export interface Patterns {
  /** Each pattern's shapes, strongest first. */
  readonly shapes: readonly (readonly number[])[];
  /** The pattern of each 16-bit code. */
  readonly ofCode: Uint16Array;
}

const pairIndex = (high: number, low: number): number => high * (high + 1) / 2 + low;
const tripleIndex = (high: number, middle: number, low: number): number =>
  high * (high + 1) * (high + 2) / 6 + pairIndex(middle, low);

const FIRST_PAIR = SHAPE_COUNT;
const FIRST_TRIPLE = FIRST_PAIR + pairIndex(SHAPE_COUNT, 0);
export const TERM_COUNT = FIRST_TRIPLE + tripleIndex(SHAPE_COUNT, 0, 0);

let known: Patterns | undefined;

export function allPatterns(): Patterns {
  return known ??= listPatterns();
}

function listPatterns(): Patterns {
  const shapes: number[][] = [];
  const ofCode = new Uint16Array(1 << 16);
  for (let first = 0; first < SHAPE_COUNT; first++) {
    for (let second = 0; second <= first; second++) {
      for (let third = 0; third <= second; third++) {
        for (let fourth = 0; fourth <= third; fourth++) {
          const pattern = [first, second, third, fourth];
          markOrders(ofCode, pattern, shapes.push(pattern) - 1);
        }
      }
    }
  }
  return { shapes, ofCode };
}

/** Marks the code of each of the 24 ways to deal four shapes to the axes. */
function markOrders(ofCode: Uint16Array, [first, second, third, fourth]: number[], pattern: number): void {
  for (let firstShift = 0; firstShift < 16; firstShift += 4) {
    for (let turn = 4; turn < 16; turn += 4) {
      const two = (first << firstShift) | (second << (firstShift ^ turn));
      const thirdShift = firstShift ^ (turn === 4 ? 8 : 4);
      const fourthShift = thirdShift ^ turn;
      ofCode[two | (third << thirdShift) | (fourth << fourthShift)] = pattern;
      ofCode[two | (fourth << thirdShift) | (third << fourthShift)] = pattern;
    }
  }
}

/** A pattern that no stone has contributed to. It is worth nothing, so that the size of the board does not count. */
export function isBare(shapes: readonly number[]): boolean {
  return shapes[0] <= OPEN_ONE;
}

/** Each pattern's weight, from the weights of the terms. */
export function sumTerms(termWeights: ArrayLike<number>): Float64Array {
  return Float64Array.from(allPatterns().shapes, (pattern) => {
    let sum = 0;
    for (let index = 0; index < 4; index++) {
      sum += termWeights[pattern[index]];
      for (let other = index + 1; other < 4; other++) {
        sum += termWeights[FIRST_PAIR + pairIndex(pattern[index], pattern[other])];
      }
    }
    return sum + termWeights[FIRST_TRIPLE + tripleIndex(pattern[0], pattern[1], pattern[2])];
  });
}

/** Fills a table that is indexed by one side's 16-bit code, from a value for each pattern. */
export function byCode<Table extends Uint8Array | Int16Array | Int32Array>(
  table: Table,
  values: ArrayLike<number>,
): Table {
  const { ofCode } = allPatterns();
  for (let code = 0; code < ofCode.length; code++) table[code] = values[ofCode[code]];
  return table;
}
