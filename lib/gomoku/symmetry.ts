/** The turns and mirrors of a board, and a key that is the same under them and under any order of moves. It is stored: keep it so. */
import { type Color, type Point, samePoint, type Stone } from "./board.ts";
import { type Game, stonesOf } from "./game.ts";
import type { Settings } from "./settings.ts";

export type BoardSize = Pick<Settings, "rows" | "columns">;

/** Bit 0 mirrors the columns and bit 1 the rows. Then bit 2, on a square board only, exchanges the two. */
export type Symmetry = number;

export function turned({ row, column }: Point, symmetry: Symmetry, { rows, columns }: BoardSize): Point {
  if (symmetry & 1) column = columns - 1 - column;
  if (symmetry & 2) row = rows - 1 - row;
  return symmetry & 4 ? { row: column, column: row } : { row, column };
}

export function symmetriesFor({ rows, columns }: BoardSize): Symmetry[] {
  return rows === columns ? [0, 1, 2, 3, 4, 5, 6, 7] : [0, 1, 2, 3];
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
    const count = symmetriesFor(size).length;
    [this.highs, this.lows] = [new Uint32Array(count), new Uint32Array(count)];
    for (const stone of stones) this.add(stone);
  }

  cellOf(point: Point, symmetry: Symmetry): number {
    const { row, column } = turned(point, symmetry, this.size);
    return row * this.size.columns + column;
  }

  /** The cell of a point, or of any other that is the same move, with the position laid in its standard way. */
  standardCell(point: Point, { symmetries }: PositionKey): number {
    return symmetries.reduce((least, symmetry) => Math.min(least, this.cellOf(point, symmetry)), Infinity);
  }

  /** With a `sign` of -1 it takes the stone away. */
  add(stone: Stone, sign = 1): void {
    const color = Number(stone.color === "white");
    for (let symmetry = 0; symmetry < this.highs.length; symmetry++) {
      const number = 2 * this.cellOf(stone, symmetry) + color;
      this.highs[symmetry] += sign * scrambled(number + HIGH_SALT);
      this.lows[symmetry] += sign * scrambled(number + LOW_SALT);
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

/**
 * The points of the asker's board that a point of the standard one stands for. The highest and then the rightmost comes
 * first, as the books give h9 and i9 after h8.
 */
export function askersPoints(point: Point, { symmetries }: PositionKey, size: BoardSize): Point[] {
  return symmetries.map((symmetry) => turned(point, inverseOf(symmetry), size))
    .sort((first, second) => second.row - first.row || second.column - first.column)
    .filter((point, index, all) => index === 0 || !samePoint(point, all[index - 1]));
}

/** Numbers the moves of a position, so that those which its own symmetry makes equal have one number. */
export function moveNumbering(size: BoardSize, stones: readonly Stone[]): (point: Point) => number {
  const hasher = new PositionHasher(size, stones);
  const key = hasher.keyOf("black");
  return (point) => hasher.standardCell(point, key);
}

/** The same for the same stones and side to move, in any order and under any turn or mirror. */
export function positionKey(game: Game): string {
  const { high, low } = new PositionHasher(game.settings, stonesOf(game)).keyOf(game.turn);
  return `${high} ${low}`;
}
