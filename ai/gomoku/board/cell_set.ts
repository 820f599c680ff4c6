import type { Cell } from "./grid.ts";

/** A set of cells that keeps their order, and is emptied in time proportional to its size. */
export class CellSet {
  /** The first `count` are the members. */
  readonly cells: Cell[] = [];
  count = 0;
  private readonly isMember: Uint8Array;

  constructor(cellCount: number) {
    this.isMember = new Uint8Array(cellCount);
  }

  has(cell: Cell): boolean {
    return this.isMember[cell] !== 0;
  }

  add(cell: Cell): void {
    if (this.isMember[cell] === 0) this.cells[this.count++] = cell;
    this.isMember[cell] = 1;
  }

  clear(): void {
    while (this.count > 0) this.isMember[this.cells[--this.count]] = 0;
  }
}
