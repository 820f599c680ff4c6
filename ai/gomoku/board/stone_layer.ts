import { RULE_SET_NAMES } from "../../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../lib/gomoku/settings.ts";
import { scramble } from "../../../lib/random.ts";
import { BitPlanes } from "./bit_planes.ts";
import { type Cell, Grid, type Side } from "./grid.ts";
import { type LineRules, lineRulesFor } from "./line_rules.ts";
import { ShapeTable } from "./shape_table.ts";

/** Values of `stones`: otherwise a cell holds its side plus one. */
export const VACANT = 0;
export const MARGIN = 3;

/** The two halves of a stone's 64-bit hash. They are computed, so no table grows with the board. */
export function lowHashOf(stone: number): number {
  return scramble(stone);
}

export function highHashOf(stone: number): number {
  return scramble(Math.imul(stone, 0x2c1b3c6d) ^ 0x297a2d39);
}

/** A negative number, unlike any stone, that no other settings share. The rule set's row is split round the rest. */
function identityOf({ rows, columns, win, rules }: Settings): number {
  const row = RULE_SET_NAMES.indexOf(rules);
  return ~(((row >> 2) << 26) | (rows << 16) | (columns << 6) | (win << 2) | (row & 3));
}

/**
 * The stones, and the shapes that they make on every empty cell. A stone is written `2 * cell + side`.
 *
 * A cell's code holds its four line shapes, four bits each: Black's in the low half and White's in the high half.
 * An occupied cell's code is 0, like that of a cell that is dead for both.
 */
export class StoneLayer {
  declare readonly grid: Grid;
  declare readonly sides: readonly LineRules[];
  declare readonly reach: number;
  declare readonly lineMask: number;
  declare readonly planes: BitPlanes;
  declare readonly shapes: ShapeTable;
  declare readonly stones: Uint8Array;
  declare readonly codes: Int32Array;
  /** The code of a cell with no stone and no edge in reach. */
  declare readonly bareCode: number;
  /** The stones of the loaded position, in order. */
  loaded: readonly number[] = [];
  /** Starts from the settings, so that tables may hold positions of different games. */
  lowHash: number;
  highHash: number;

  constructor(readonly settings: Settings) {
    const { rows, columns } = settings;
    const identity = identityOf(settings);
    this.lowHash = highHashOf(identity);
    this.highHash = lowHashOf(identity);
    this.sides = lineRulesFor(settings);
    this.reach = this.sides[0].reach;
    this.lineMask = -1 >>> (31 - 2 * this.reach);
    this.grid = new Grid(rows, columns, this.reach);
    this.planes = new BitPlanes(this.grid);
    this.shapes = new ShapeTable(this.sides);
    this.bareCode = Math.imul(this.shapes.pair(0, 0), 0x1111);
    this.stones = new Uint8Array(this.grid.size).fill(MARGIN);
    this.codes = new Int32Array(this.grid.size).fill(this.bareCode);
    for (let row = 0; row < rows; row++) {
      this.stones.fill(VACANT, this.grid.cellAt(row, 0), this.grid.cellAt(row, columns));
    }
    this.setEdgeCodes();
  }

  /** Changes to another position, touching only the stones after those that the two begin with. */
  load(stones: readonly number[]): void {
    let shared = 0;
    while (shared < stones.length && stones[shared] === this.loaded[shared]) shared++;
    for (let index = shared; index < this.loaded.length; index++) this.toggle(this.loaded[index]);
    for (let index = shared; index < stones.length; index++) this.toggle(stones[index]);
    this.loaded = stones;
  }

  /** One side's bits along a line, with the cell in the middle. */
  line(cell: Cell, axis: number, side: Side): number {
    return this.planes.read(this.planes.bitOf(axis, cell) - this.reach, side) & this.lineMask;
  }

  /** Both sides' shapes on the line whose window starts at a bit. */
  pairFrom(bit: number): number {
    return this.shapes.pair(this.planes.read(bit, 0) & this.lineMask, this.planes.read(bit, 1) & this.lineMask);
  }

  /** Works out a cell's code from the bit planes. */
  computeCode(cell: Cell): number {
    if (this.stones[cell] !== VACANT) return 0;
    let code = 0;
    for (let axis = 0; axis < 4; axis++) {
      code |= this.pairFrom(this.planes.bitOf(axis, cell) - this.reach) << (4 * axis);
    }
    return code;
  }

  /** Puts down or lifts a stone that only `computeCode` and the test for bans see. */
  toggleTrial(cell: Cell, side: Side): void {
    this.stones[cell] ^= side + 1;
    this.planes.toggleStone(cell, side);
  }

  /** Away from the corners, each cell near an edge of the empty board is like the one before it along that edge. */
  private setEdgeCodes(): void {
    const { codes, grid, grid: { stride, height } } = this;
    const width = 2 * this.reach;
    grid.forEachInRim(width, (cell, y, x) => {
      if (y > width && y < height - width) codes[cell] = codes[cell - stride];
      else codes[cell] = x > width && x < stride - width ? codes[cell - 1] : this.computeCode(cell);
    });
  }

  private toggle(stone: number): void {
    const { codes, stones, reach } = this;
    const cell = stone >> 1;
    this.toggleTrial(cell, stone & 1);
    this.lowHash ^= lowHashOf(stone);
    this.highHash ^= highHashOf(stone);
    codes[cell] = this.computeCode(cell);
    for (let axis = 0; axis < 4; axis++) {
      const firstBit = this.planes.bitOf(axis, cell) - reach;
      for (let distance = -reach; distance <= reach; distance++) {
        const neighbor = cell + distance * this.grid.steps[axis];
        if (stones[neighbor] !== VACANT) continue;
        codes[neighbor] = codes[neighbor] & ~(0xf000f << (4 * axis)) | this.pairFrom(firstBit + distance) << (4 * axis);
      }
    }
  }
}
