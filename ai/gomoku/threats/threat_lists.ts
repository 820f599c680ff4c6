import type { Cell, Side } from "../board/grid.ts";
import * as gridModule from "../board/grid.ts";
import * as threatsModule from "./threats.ts";

const { CELL_BITS, CELL_MASK, NO_CELL } = gridModule;
const { LISTED } = threatsModule;

/** The most stones that a search may have placed at once. */
export const MAX_PLY = 200;

/** How far a list may grow beyond its length at the root, averaged over a line of play. */
const GROWTH = 400;

/**
 * One side's cells that make a four or a double three, for each ply of the line being searched.
 * A move writes a fresh list, which is short, so taking the move back costs nothing and no entry is ever stale.
 */
export class ThreatList {
  /** Each entry is a cell with its threat above `CELL_BITS`. The current ones run from `start` up to `end`. */
  entries = new Int32Array(GROWTH * MAX_PLY);
  start = 0;
  end = 0;
  /** A bit for each kind of threat in the current list. */
  mask = 0;
  private next = 0;
  private readonly saved = new Int32Array(2 * MAX_PLY);
  declare private readonly shift: number;

  /** `threats` gives the threat of each of this side's codes. */
  constructor(side: Side, private readonly codes: Int32Array, private readonly threats: Uint8Array) {
    this.shift = 16 * side;
  }

  reset(cells: readonly Cell[]): void {
    const listed = cells.filter((cell) => this.threatAt(cell) >= LISTED);
    const capacity = (listed.length + GROWTH) * MAX_PLY;
    if (capacity > this.entries.length) this.entries = new Int32Array(2 * capacity);
    this.start = this.end = this.next = 0;
    for (const cell of listed) this.add(cell);
    this.advance(0);
  }

  threatAt(cell: Cell): number {
    return this.threatOf(this.codes[cell]);
  }

  /** This side's threat, given a cell's whole code. */
  threatOf(code: number): number {
    return this.threats[(code >>> this.shift) & 0xffff];
  }

  /** Puts a cell in the list that the next `advance` completes. */
  add(cell: Cell): void {
    this.entries[this.next++] = cell;
  }

  has(cell: Cell): boolean {
    for (let index = this.start; index < this.end; index++) {
      if ((this.entries[index] & CELL_MASK) === cell) return true;
    }
    return false;
  }

  /** Makes the list for the next ply: the added cells, then those of the current list that still threaten. */
  advance(ply: number): void {
    const { entries, start, end, codes, threats, shift } = this;
    this.saved[2 * ply] = start;
    this.saved[2 * ply + 1] = this.mask;
    let next = this.next;
    let mask = 0;
    for (let index = end; index < next; index++) {
      const threat = this.threatAt(entries[index]);
      entries[index] |= threat << CELL_BITS;
      mask |= 1 << threat;
    }
    for (let index = start; index < end; index++) {
      const cell = entries[index] & CELL_MASK;
      const threat = threats[(codes[cell] >>> shift) & 0xffff];
      // Without a branch: the next entry overwrites one that has lapsed.
      entries[next] = cell | (threat << CELL_BITS);
      next = (next + ((LISTED - 1 - threat) >>> 31)) | 0;
      mask |= 1 << threat;
    }
    this.start = end;
    this.end = this.next = next;
    this.mask = mask & (-1 << LISTED);
  }

  retreat(ply: number): void {
    this.end = this.next = this.start;
    this.start = this.saved[2 * ply];
    this.mask = this.saved[2 * ply + 1];
  }

  /** The first cell with this threat, other than `except`. */
  find(threat: number, except: Cell = NO_CELL): Cell {
    for (let index = this.start; index < this.end; index++) {
      const entry = this.entries[index];
      if (entry >> CELL_BITS === threat && (entry & CELL_MASK) !== except) return entry & CELL_MASK;
    }
    return NO_CELL;
  }
}
