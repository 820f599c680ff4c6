import { type Board, type Point, ScratchBoard, type Square } from "../board.ts";
import { AXES, type Direction } from "../lines.ts";
import { judge } from "../referee.ts";
import { pointAt, type ProofBoard, type Side, VACANT } from "./board.ts";
import type { Cell } from "./plan.ts";

/** Lets the referee try its stones on the squares themselves, and read them through `view`. */
class LentBoard extends ScratchBoard {
  constructor(private readonly squares: Square[][], private readonly view: Board) {
    super([]);
  }

  override get board(): Board {
    return this.view;
  }

  override set({ row, column }: Point, square: Square): void {
    this.squares[row][column] = square;
  }
}

/** Asks the referee about bans, but only where a quick look cannot rule one out. */
export class Bans {
  private readonly plain: LentBoard;
  private readonly watched: LentBoard;
  private readonly read = new Set<Cell>();

  constructor(private readonly board: ProofBoard) {
    const { squares, settings: { columns } } = board;
    const watch = (line: Square[], row: number): Square[] =>
      new Proxy(line, {
        get: (_, column) => {
          if (Number(column) < columns) this.read.add(row * columns + Number(column));
          return line[Number(column)];
        },
      });
    this.plain = new LentBoard(squares, squares);
    this.watched = new LentBoard(squares, squares.map(watch));
  }

  isLegal(cell: Cell, side: Side): boolean {
    return this.board.owners[cell] === VACANT && !(this.isSuspect(cell, side) && this.refuses(this.plain, cell, side));
  }

  canMove(side: Side): boolean {
    return this.board.cells.some((cell) => this.isLegal(cell, side));
  }

  /**
   * The squares that decide whether a move on an empty cell is banned: all that the referee reads. If it need not be
   * asked there are none, and no stone of the other side's can bring a ban about.
   */
  groundsOf(cell: Cell, side: Side): bigint {
    if (!this.isSuspect(cell, side)) return 0n;
    this.read.clear();
    this.refuses(this.watched, cell, side);
    return this.board.setOf([...this.read]);
  }

  private refuses(lent: LentBoard, cell: Cell, side: Side): boolean {
    const { settings, colors } = this.board;
    return judge(lent, settings, pointAt(settings, cell), colors[side]).kind === "banned";
  }

  isSuspect(cell: Cell, side: Side): boolean {
    const { bans } = this.board.rules[side];
    if (!bans) return false;
    return bans.counts === "unbroken-runs" ? this.makesTwoLikeRuns(cell, side) : this.makesTwoLikeShapes(cell, side);
  }

  private makesTwoLikeRuns(cell: Cell, side: Side): boolean {
    const { win } = this.board.settings;
    let fours = 0;
    let threes = 0;
    for (const axis of AXES) {
      const run = 1 + this.stonesAlong(cell, side, axis, 1, 0) + this.stonesAlong(cell, side, axis, -1, 0);
      if (run === win - 1) fours++;
      if (run === win - 2) threes++;
    }
    return fours >= 2 || threes >= 2;
  }

  /** A four has a live window with three other stones, and an open three has two with two. */
  private makesTwoLikeShapes(cell: Cell, side: Side): boolean {
    const fours = [0, 0, 0, 0];
    const threes = [0, 0, 0, 0];
    for (const { axis, counts } of this.board.windowsThrough[cell]) {
      if (counts[side ^ 1] > 0) continue;
      if (counts[side] >= 3) fours[axis]++;
      if (counts[side] === 2) threes[axis]++;
    }
    if (fours.filter((count) => count >= 1).length >= 2 || threes.filter((count) => count >= 2).length >= 2) {
      return true;
    }
    // An overline, or two fours on one line, takes four other stones within four steps.
    return AXES.some((axis, index) =>
      fours[index] > 0 && this.stonesAlong(cell, side, axis, 1, 4) + this.stonesAlong(cell, side, axis, -1, 4) >= 4
    );
  }

  /** Counts a side's stones one way from a cell: all within `reach` steps, and those that go on from there unbroken. */
  private stonesAlong(cell: Cell, side: Side, axis: Direction, sign: number, reach: number): number {
    const { owners, settings: { rows, columns } } = this.board;
    let row = cell / columns | 0;
    let column = cell % columns;
    for (let stones = 0, distance = 1;; distance++) {
      row += sign * axis[0];
      column += sign * axis[1];
      if (row < 0 || row >= rows || column < 0 || column >= columns) return stones;
      if (owners[row * columns + column] === side) stones++;
      else if (distance >= reach) return stones;
    }
  }
}
