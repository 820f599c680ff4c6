/** A key for a position that is the same under any order of moves and any turn or mirror. It is stored: keep it so. */
import type { Color, Point, Stone } from "../../../gomoku/board.ts";
import type { Settings } from "../../../gomoku/settings.ts";

export type BoardSize = Pick<Settings, "rows" | "columns">;

/** Bit 0 mirrors the columns and bit 1 the rows. Then bit 2, on a square board only, exchanges the two. */
export type Symmetry = number;

export function turned({ row, column }: Point, symmetry: Symmetry, { rows, columns }: BoardSize): Point {
  if (symmetry & 1) column = columns - 1 - column;
  if (symmetry & 2) row = rows - 1 - row;
  return symmetry & 4 ? { row: column, column: row } : { row, column };
}

export function inverseOf(symmetry: Symmetry): Symmetry {
  return symmetry === 5 || symmetry === 6 ? symmetry ^ 3 : symmetry;
}

/** 64 bits, and the symmetries that lay the position in its standard way: several if it is symmetric itself. */
export interface PositionKey {
  readonly high: number;
  readonly low: number;
  readonly symmetries: readonly Symmetry[];
}

function scrambled(value: number): number {
  value = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  value = Math.imul(value ^ value >>> 13, 0xc2b2ae35);
  return value ^ value >>> 16;
}

const HIGH_SALT = 0x3c6ef372;
const LOW_SALT = 0x510e527f;
/** Above any stone's number. */
const FIRST_BOARD_NUMBER = 1 << 22;

/** Follows a board as stones are added, in constant time for each. */
export class PositionHasher {
  private readonly highs: Uint32Array;
  private readonly lows: Uint32Array;

  constructor(private readonly size: BoardSize, stones: readonly Stone[]) {
    const count = size.rows === size.columns ? 8 : 4;
    [this.highs, this.lows] = [new Uint32Array(count), new Uint32Array(count)];
    for (const stone of stones) this.add(stone);
  }

  cellOf(point: Point, symmetry: Symmetry): number {
    const { row, column } = turned(point, symmetry, this.size);
    return row * this.size.columns + column;
  }

  add(stone: Stone): void {
    const color = Number(stone.color === "white");
    for (let symmetry = 0; symmetry < this.highs.length; symmetry++) {
      const number = 2 * this.cellOf(stone, symmetry) + color;
      this.highs[symmetry] += scrambled(number + HIGH_SALT);
      this.lows[symmetry] += scrambled(number + LOW_SALT);
    }
  }

  keyOf(turn: Color): PositionKey {
    const { highs, lows, size: { rows, columns } } = this;
    let symmetries = [0];
    for (let symmetry = 1; symmetry < highs.length; symmetry++) {
      const order = highs[symmetry] - highs[symmetries[0]] || lows[symmetry] - lows[symmetries[0]];
      if (order < 0) symmetries = [symmetry];
      else if (order === 0) symmetries.push(symmetry);
    }
    const board = FIRST_BOARD_NUMBER + (rows << 11 | columns << 1 | Number(turn === "white"));
    // The least of eight sums is a small number, so it is scrambled again to fill the buckets evenly.
    return {
      high: scrambled(highs[symmetries[0]] + scrambled(board + HIGH_SALT) | 0) >>> 0,
      low: (lows[symmetries[0]] + scrambled(board + LOW_SALT)) >>> 0,
      symmetries,
    };
  }
}
