import type { Cell } from "./grid.ts";
import { allPatterns, byCode } from "./patterns.ts";
import * as shapesModule from "./shapes.ts";

const { CLOSED_THREE, CLOSED_TWO, hasThreeOrBetter, OPEN_TWO } = shapesModule;

/** A cell further than this along a line from a new stone does not become a candidate by it. */
const CANDIDATE_DISTANCE = 3;

/** The cells worth trying as quiet moves. The list grows along a line of play, and is cut back on the way out. */
export class Candidates {
  /** The first `count` are the candidates. One that has been played on since has code 0. */
  cells = new Int32Array(0);
  count = 0;
  /** By cell. */
  declare readonly isListed: Uint8Array;
  /** By one side's code: 1 for each two, 2 for anything stronger. */
  declare private readonly interest: Uint8Array;
  private leastInterest = 0;

  /** `mostAdded` bounds what one line of play can add. */
  constructor(cellCount: number, win: number, private readonly mostAdded: number) {
    this.isListed = new Uint8Array(cellCount);
    const leastTwo = win > 5 ? CLOSED_TWO : OPEN_TWO;
    const interest = allPatterns().shapes.map((pattern) =>
      pattern.reduce((sum, shape) => sum + (shape >= CLOSED_THREE ? 2 : shape >= leastTwo ? 1 : 0), 0)
    );
    this.interest = byCode(new Uint8Array(1 << 16), interest);
  }

  /** How much is going on at a cell, for both sides together. */
  interestOf(code: number): number {
    return this.interest[code & 0xffff] + this.interest[code >>> 16];
  }

  /** Starts from these cells. Others join once they have `leastInterest`. */
  reset(cells: readonly Cell[], leastInterest: number): void {
    this.leastInterest = leastInterest;
    this.truncate(0);
    const capacity = cells.length + this.mostAdded;
    if (capacity > this.cells.length) this.cells = new Int32Array(2 * capacity);
    for (const cell of cells) this.add(cell);
  }

  /** Considers a cell that is not listed, whose code a stone of `side` has just changed from `distance` away. */
  consider(cell: Cell, code: number, distance: number, side: number): void {
    if (this.interestOf(code) < this.leastInterest) return;
    if (distance <= CANDIDATE_DISTANCE || hasThreeOrBetter(code >>> (16 * side))) this.add(cell);
  }

  truncate(count: number): void {
    for (let index = count; index < this.count; index++) this.isListed[this.cells[index]] = 0;
    this.count = count;
  }

  private add(cell: Cell): void {
    this.isListed[cell] = 1;
    this.cells[this.count++] = cell;
  }
}
