/**
 * What a stone on an empty cell would make along one line, for any win length.
 *
 * Names are those of five in a row: a "four" is one stone short of a win, a "three" two short. A line comes as two
 * bit masks, the mover's stones and the squares closed to the mover, with the cell itself at bit `reach`.
 * Under Caro rules a third, `blockers`, has the opponent's stones without the edge.
 */
import { type LineRules, RUN_BANS, SHAPE_BANS } from "./line_rules.ts";

export const DEAD = 0;
export const CLOSED_ONE = 1;
export const OPEN_ONE = 2;
export const CLOSED_TWO = 3;
/** Open twos come in three grades, by how many cells would make an open three. */
export const OPEN_TWO = 4;
export const WIDE_TWO = 5;
export const WIDEST_TWO = 6;
export const CLOSED_THREE = 7;
/** A closed three that can become a four in more than one window. */
export const WIDE_CLOSED_THREE = 8;
export const OPEN_THREE = 9;
/** An open three with two ways to an open four; under house rules, one that is an unbroken run. */
export const SOLID_THREE = 10;
export const BROKEN_FOUR = 11;
export const SOLID_FOUR = 12;
/** Two or more cells would win. */
export const OPEN_FOUR = 13;
export const FIVE_IN_LINE = 14;
/** For Black in renju: an overline, or two fours on this one line. */
export const FOUL = 15;

export const SHAPE_COUNT = 16;

/** Whether any of the four shapes in the low half of a code is at least a closed three, which is 7. */
export function hasThreeOrBetter(code: number): boolean {
  return ((((code & 0x7777) + 0x1111) | code) & 0x8888) !== 0;
}

/** The top bit of each of them that is at least a four, which is 11. */
export function foursIn(code: number): number {
  return ((code & 0x7777) + 0x5555) & code & 0x8888;
}

export function hasFourOrBetter(code: number): boolean {
  return foursIn(code) !== 0;
}

/** By shape, in the units of a move's score. */
const STRENGTHS = [0, 0, 4, 16, 32, 38, 44, 44, 52, 96, 108, 72, 76, 240, 250, 0];

/** Roughly what a stone does for its own side's lines, by the four shapes in the low half of a code: 1,000 at most. */
export function strengthOf(code: number): number {
  return STRENGTHS[code & 15] + STRENGTHS[(code >> 4) & 15] + STRENGTHS[(code >> 8) & 15] +
    STRENGTHS[(code >> 12) & 15];
}

export function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The empty cells of the window that starts at a bit, or -1 if filling them could not win. */
function windowGaps({ win, exact }: LineRules, own: number, closed: number, blockers: number, start: number): number {
  const window = ((1 << win) - 1) << start;
  const ends = ((window << 1) | (window >>> 1)) & ~window;
  if ((window & closed) !== 0 || (exact && (ends & own) !== 0) || (ends & ~blockers) === 0) return -1;
  return window & ~own;
}

/** The cells that would win once the center is filled. It tests all windows at once, each at the bit where it starts. */
export function winningGaps({ win, reach, exact }: LineRules, own: number, closed: number, blockers = 0): number {
  own |= 1 << reach;
  let withGap = 0;
  let spoiled = (exact ? (own << 1) | (own >> win) : 0) | ((blockers << 1) & (blockers >> win));
  for (let square = 0; square < win; square++) {
    spoiled |= (withGap & (~own >> square)) | (closed >> square);
    withGap |= ~own >> square;
  }
  const window = (1 << win) - 1;
  let cells = 0;
  for (let starts = withGap & ~spoiled & (window << (reach - win + 1)); starts !== 0; starts &= starts - 1) {
    cells |= window << lowestBit(starts);
  }
  return cells & ~own;
}

/**
 * Among the windows that lack `missing` stones, the cells that lead towards an open four: those common to two windows
 * that differ in one gap. Renju counts only a straight four, whose windows are neighbors.
 */
export function openingGaps(rules: LineRules, own: number, closed: number, missing: number, blockers = 0): number {
  own |= 1 << rules.reach;
  let cells = 0;
  for (let start = rules.reach - rules.win + 1; start < rules.reach; start++) {
    const gaps = windowGaps(rules, own, closed, blockers, start);
    if (gaps < 0 || countBits(gaps) !== missing) continue;
    const lastStart = rules.bans === SHAPE_BANS ? start + 1 : rules.reach;
    for (let otherStart = start + 1; otherStart <= lastStart; otherStart++) {
      const other = windowGaps(rules, own, closed, blockers, otherStart);
      if (other >= 0 && countBits(other) === missing && countBits(gaps & other) === missing - 1) cells |= gaps & other;
    }
  }
  return cells;
}

/** Whether one stone stops a four. Under Caro rules a stone on one of two winning cells may close the other's end. */
function canBeBlocked(rules: LineRules, own: number, closed: number, blockers: number): boolean {
  const fives = winningGaps(rules, own, closed, blockers);
  if (!rules.needsOpenEnd) return countBits(fives) === 1;
  for (let stone = 0; stone <= 2 * rules.reach; stone++) {
    const bit = 1 << stone;
    if (((own | closed) & bit) === 0 && winningGaps(rules, own, closed | bit, blockers | bit) === 0) return true;
  }
  return false;
}

function runLength(own: number, center: number): number {
  return lowestBit(~(own >>> center)) + Math.clz32(~(own << (31 - center))) - 1;
}

export function classifyLine(rules: LineRules, own: number, closed: number, blockers = 0): number {
  const { win, reach, bans } = rules;
  own |= 1 << reach;
  const run = runLength(own, reach);
  if (bans === SHAPE_BANS && run > win) return FOUL;

  let missing = win;
  let windows = 0;
  for (let start = reach - win + 1; start <= reach; start++) {
    const gaps = windowGaps(rules, own, closed, blockers, start);
    if (gaps < 0 || countBits(gaps) > missing) continue;
    windows = countBits(gaps) === missing ? windows + 1 : 1;
    missing = countBits(gaps);
  }
  if (missing === win) return DEAD;
  if (missing === 0) return FIVE_IN_LINE;
  if (missing === 1) {
    if (canBeBlocked(rules, own, closed, blockers)) return run === win - 1 ? SOLID_FOUR : BROKEN_FOUR;
    return bans === SHAPE_BANS && run !== win - 1 ? FOUL : OPEN_FOUR;
  }

  let openers = openingGaps(rules, own, closed, missing, blockers);
  for (let rest = rules.needsOpenEnd && missing === 2 ? openers : 0; rest !== 0; rest &= rest - 1) {
    if (canBeBlocked(rules, own | (rest & -rest), closed, blockers)) openers ^= rest & -rest;
  }
  const ways = countBits(openers);
  if (missing === 2) {
    if (ways === 0) return windows > 1 ? WIDE_CLOSED_THREE : CLOSED_THREE;
    const hasOpenEnds = (((closed << 1) | (closed >>> 1)) & runMask(own, reach)) === 0;
    return (bans === RUN_BANS ? run === win - 2 && hasOpenEnds : ways > 1) ? SOLID_THREE : OPEN_THREE;
  }
  if (missing === win - 1 && missing > 3) return ways === 0 ? CLOSED_ONE : OPEN_ONE;
  if (win > 5) return longLineGrade(win, missing, ways > 0);
  return ways === 0 ? CLOSED_TWO : Math.min(WIDEST_TWO, OPEN_TWO + ways - 2);
}

function runMask(own: number, center: number): number {
  return ((1 << runLength(own, center)) - 1) << (center + 1 - Math.clz32(~(own << (31 - center))));
}

/** Beyond five in a row there are more stages than shapes, so the grades of two stand for all the early ones. */
function longLineGrade(win: number, missing: number, open: boolean): number {
  if (missing === 3) return open ? WIDEST_TWO : OPEN_TWO;
  if (!open) return CLOSED_TWO;
  return missing === 4 && win > 6 ? WIDE_TWO : 2 * (win - missing) >= win - 2 ? OPEN_TWO : CLOSED_TWO;
}
