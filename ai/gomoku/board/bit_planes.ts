import type { Cell, Grid, Side } from "./grid.ts";

/** Room before the first line and after the last, so that a read never leaves the array. */
const SLACK = 64;

/**
 * The stones as bits, laid out four times so that each axis's lines are consecutive bits and a whole line is one read.
 * The margin is set for both sides.
 */
export class BitPlanes {
  /** Black's and White's words alternate. */
  declare private readonly words: Int32Array;
  /** For each axis: the bit of the corner, and what a row and a column add to it. */
  declare private readonly layout: Int32Array;
  declare private readonly stride: number;

  constructor(grid: Grid) {
    const { stride, height, size } = grid;
    const diagonalSize = (stride + height) * height;
    this.stride = stride;
    // deno-fmt-ignore
    this.layout = Int32Array.of(
      SLACK, stride, 1,
      SLACK + size, 1, height,
      SLACK + 2 * size + height * height, 1 - height, height,
      SLACK + 2 * size + diagonalSize, 1 + height, height,
    );
    this.words = new Int32Array(2 * ((2 * SLACK + 2 * size + 2 * diagonalSize + 31) >> 5));
    grid.forEachInRim(grid.margin, (_, row, column) => {
      for (let axis = 0; axis < 4; axis++) {
        const bit = this.bitAt(axis, row, column);
        this.toggle(bit, 0);
        this.toggle(bit, 1);
      }
    });
  }

  /** `row` and `column` include the margin. */
  bitAt(axis: number, row: number, column: number): number {
    const { layout } = this;
    return (layout[3 * axis] + Math.imul(row, layout[3 * axis + 1]) + Math.imul(column, layout[3 * axis + 2])) | 0;
  }

  bitOf(axis: number, cell: Cell): number {
    const row = (cell / this.stride) | 0;
    return this.bitAt(axis, row, cell - row * this.stride);
  }

  toggle(bit: number, side: Side): void {
    this.words[((bit >> 5) << 1) + side] ^= 1 << bit;
  }

  toggleStone(cell: Cell, side: Side): void {
    const row = (cell / this.stride) | 0;
    const column = cell - row * this.stride;
    for (let axis = 0; axis < 4; axis++) this.toggle(this.bitAt(axis, row, column), side);
  }

  /** The 32 bits from `bit` on. */
  read(bit: number, side: Side): number {
    const index = ((bit >> 5) << 1) + side;
    return (this.words[index] >>> bit) | (this.words[index + 2] << 1 << ~bit);
  }
}
