export type Color = "black" | "white";

export const COLORS: readonly Color[] = ["black", "white"];

export const EMPTY = "empty";

export type Square = Color | typeof EMPTY;

/** Squares by row, then by column. Row 0 is the bottom row. */
export type Board = readonly (readonly Square[])[];

/** A place on the board, counted from 0 at the bottom left: `a1` is `{ row: 0, column: 0 }`. */
export interface Point {
  readonly row: number;
  readonly column: number;
}

export interface Stone extends Point {
  readonly color: Color;
}

/** A turn that a player gave up by choice. */
export interface Pass {
  readonly isPass: true;
}

export const PASS: Pass = { isPass: true };

/** What a color did with its turn. */
export type Move = Stone | (Pass & { readonly color: Color });

export function isPass(move: Point | Pass | undefined): move is Pass {
  return move !== undefined && "isPass" in move;
}

export function sameMove(first: Point | Pass, second: Point | Pass): boolean {
  return isPass(first) || isPass(second) ? isPass(first) === isPass(second) : samePoint(first, second);
}

export function stonesAmong(moves: readonly Move[]): Stone[] {
  return moves.filter((move): move is Stone => !isPass(move));
}

export function opponent(color: Color): Color {
  return color === "black" ? "white" : "black";
}

export function samePoint(first: Point, second: Point): boolean {
  return first.row === second.row && first.column === second.column;
}

/** In steps along a row, a column or a diagonal. */
export function distanceBetween(first: Point, second: Point): number {
  return Math.max(Math.abs(first.row - second.row), Math.abs(first.column - second.column));
}

/** Every row is the same array, so that a board of any size costs little until it is played on. */
export function emptyBoard(rows: number, columns: number): Board {
  return new Array<readonly Square[]>(rows).fill(new Array<Square>(columns).fill(EMPTY));
}

/** What is on a square, or `undefined` off the board. */
export function stoneAt(board: Board, { row, column }: Point): Square | undefined {
  // V8 looks a negative index up as a name, which is slow.
  return row < 0 || column < 0 ? undefined : board[row]?.[column];
}

/** A board to write many squares on. Each row is copied once, on its first change; the original is untouched. */
export class ScratchBoard {
  private readonly rows: (readonly Square[])[];

  constructor(private readonly original: Board) {
    this.rows = [...original];
  }

  get board(): Board {
    return this.rows;
  }

  set({ row, column }: Point, square: Square): void {
    if (this.rows[row] === this.original[row]) this.rows[row] = [...this.original[row]];
    (this.rows[row] as Square[])[column] = square;
  }

  /** Asks a question with a stone on an empty square, then takes the stone away again. */
  suppose<Answer>(point: Point, color: Color, ask: () => Answer): Answer {
    this.set(point, color);
    const answer = ask();
    this.set(point, EMPTY);
    return answer;
  }
}
