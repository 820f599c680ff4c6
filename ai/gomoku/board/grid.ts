import type { Point } from "../../../lib/gomoku/board.ts";

/** An index into the search board's flat arrays. It fits in `CELL_BITS` bits. */
export type Cell = number;

/** Cell 0 lies in the margin, so it is never a move. */
export const NO_CELL = 0;
export const CELL_BITS = 21;
export const CELL_MASK = (1 << CELL_BITS) - 1;

/** 0 for Black and 1 for White. */
export type Side = number;

/** The layout of a board in flat arrays, with a margin so that no walk along a line needs a bounds check. */
export class Grid {
  declare readonly stride: number;
  declare readonly height: number;
  declare readonly size: number;
  /** What one step along each axis adds to a cell. */
  declare readonly steps: Int32Array;

  constructor(readonly rows: number, readonly columns: number, readonly margin: number) {
    this.stride = columns + 2 * margin;
    this.height = rows + 2 * margin;
    this.size = this.stride * this.height;
    this.steps = Int32Array.of(1, this.stride, this.stride + 1, this.stride - 1);
  }

  cellAt(row: number, column: number): Cell {
    return (row + this.margin) * this.stride + column + this.margin;
  }

  pointOf(cell: Cell): Point {
    return { row: (cell / this.stride | 0) - this.margin, column: cell % this.stride - this.margin };
  }

  /** The cells of the board that are at most `radius` rows and columns away. */
  square(center: Cell, radius: number): Cell[] {
    const cells: Cell[] = [];
    this.forEachInSquare(center, radius, (cell) => cells.push(cell));
    return cells;
  }

  forEachInSquare(center: Cell, radius: number, visit: (cell: Cell) => void): void {
    const { row, column } = this.pointOf(center);
    const lastRow = Math.min(this.rows - 1, row + radius);
    const [firstColumn, lastColumn] = [Math.max(0, column - radius), Math.min(this.columns - 1, column + radius)];
    for (let y = Math.max(0, row - radius); y <= lastRow; y++) {
      for (let cell = this.cellAt(y, firstColumn), last = this.cellAt(y, lastColumn); cell <= last; cell++) visit(cell);
    }
  }

  /** In king's moves. */
  distance(first: Cell, second: Cell): number {
    const { stride } = this;
    return Math.max(Math.abs((first / stride | 0) - (second / stride | 0)), Math.abs(first % stride - second % stride));
  }

  /** The lines between a cell and the nearest edge of the board. It is negative in the margin. */
  toEdge(cell: Cell): number {
    const { row, column } = this.pointOf(cell);
    return Math.min(row, column, this.rows - 1 - row, this.columns - 1 - column);
  }

  /** Visits in order the cells, margin included, that are fewer than `width` from the outside of the margin. */
  forEachInRim(width: number, visit: (cell: Cell, y: number, x: number) => void): void {
    const { stride, height } = this;
    for (let y = 0; y < height; y++) {
      const crossesMiddle = y >= width && y < height - width && stride > 2 * width;
      for (let x = 0; x < stride; x++) {
        if (crossesMiddle && x === width) x = stride - width;
        visit(y * stride + x, y, x);
      }
    }
  }
}
