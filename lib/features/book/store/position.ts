import { type Color, isPass, type Move, opponent, type Pass, type Point, type Stone } from "../../../gomoku/board.ts";
import { type Game, stonesOf } from "../../../gomoku/game.ts";
import { RULE_SET_NAMES } from "../../../gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { askersPoints, inverseOf, PositionHasher, type PositionKey, turned } from "../../../gomoku/symmetry.ts";
import { scramble } from "../../../random.ts";

/** A position as the book knows it: by a key, and with its points as cells of the board laid in its standard way. */

/** In place of a cell: a pass, and the position as a whole. */
export const [PASS_CELL, NO_CELL] = [-1, -2];

/** It is changed in place, since a library has millions. Keys and cells are stored: keep them so. */
export class BookPosition {
  readonly stones: Stone[];
  private readonly hasher: PositionHasher;
  private readonly taken = new Set<number>();
  private readonly salt: number;
  private readonly made: Move[] = [];
  private standard: PositionKey | undefined;

  constructor(readonly settings: Settings, stones: readonly Stone[], public turn: Color) {
    this.stones = [...stones];
    this.hasher = new PositionHasher(settings, stones);
    this.salt = scramble(1 + RULE_SET_NAMES.indexOf(settings.rules) << 4 | settings.win);
    for (const stone of stones) this.taken.add(this.indexOf(stone));
  }

  static of(game: Game): BookPosition {
    return new BookPosition(game.settings, stonesOf(game), game.turn);
  }

  /** 53 bits, which is what a number holds. */
  get key(): number {
    return this.numberOf(this.laid);
  }

  isOnBoard({ row, column }: Point): boolean {
    return row >= 0 && row < this.settings.rows && column >= 0 && column < this.settings.columns;
  }

  isFree(point: Point): boolean {
    return this.isOnBoard(point) && !this.taken.has(this.indexOf(point));
  }

  cellOf(move: Point | Pass): number {
    return isPass(move) ? PASS_CELL : this.hasher.standardCell(move, this.laid);
  }

  pointsOf(cell: number): Point[] {
    const { settings } = this;
    return askersPoints(
      { row: Math.floor(cell / settings.columns), column: cell % settings.columns },
      this.laid,
      settings,
    );
  }

  /** A line of moves keeps its shape, so all of it is turned in one way. */
  cellsOf(line: readonly Point[]): string {
    return line.map((point) => this.hasher.cellOf(point, this.laid.symmetries[0])).join();
  }

  lineOf(cells: string): Point[] {
    const { settings, laid: { symmetries: [symmetry] } } = this;
    return cells.split(",").filter(Boolean).map(Number)
      .map((cell) =>
        turned(
          { row: Math.floor(cell / settings.columns), column: cell % settings.columns },
          inverseOf(symmetry),
          settings,
        )
      );
  }

  /** The key after a stone is added, or with a `sign` of -1 taken away. */
  keyWith(stone: Stone, turn: Color, sign = 1): number {
    this.hasher.add(stone, sign);
    const key = this.numberOf(this.hasher.keyOf(turn));
    this.hasher.add(stone, -sign);
    return key;
  }

  play(move: Move, turn = opponent(move.color)): void {
    if (!isPass(move)) this.hasher.add(move), this.taken.add(this.indexOf(move)), this.stones.push(move);
    this.made.push(move);
    [this.turn, this.standard] = [turn, undefined];
  }

  takeBack(): void {
    const move = this.made.pop()!;
    if (!isPass(move)) this.hasher.add(move, -1), this.taken.delete(this.indexOf(move)), this.stones.pop();
    [this.turn, this.standard] = [move.color, undefined];
  }

  private get laid(): PositionKey {
    return this.standard ??= this.hasher.keyOf(this.turn);
  }

  private indexOf({ row, column }: Point): number {
    return row * this.settings.columns + column;
  }

  private numberOf({ high, low }: PositionKey): number {
    return ((high ^ this.salt) >>> 11) * 2 ** 32 + (low + this.salt >>> 0);
  }
}

/** On a board of up to so many points, each is tried for a position that is known by another order of moves. */
const MOST_PROBED = 1024;

/** The key that each move leads to, by the move's cell. */
export function keysAfter(position: BookPosition): Map<number, number> {
  const { settings: { rows, columns }, turn: color } = position;
  const keys = new Map<number, number>();
  for (let index = 0; index < rows * columns && rows * columns <= MOST_PROBED; index++) {
    const stone = { row: Math.floor(index / columns), column: index % columns, color };
    if (position.isFree(stone)) keys.set(position.cellOf(stone), position.keyWith(stone, opponent(color)));
  }
  return keys;
}
