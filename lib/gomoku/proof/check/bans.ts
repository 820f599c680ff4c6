import { type Board, type Point, ScratchBoard, type Square } from "../../board.ts";
import { AXES } from "../../lines.ts";
import { judge } from "../../referee.ts";
import { pointAt, type ProofBoard, type Side, VACANT } from "./board.ts";
import { type Cell, NO_STONE } from "../plan.ts";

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

/** What the referee said of a move, and all that it read to say so. */
interface Ruling {
  readonly isBanned: boolean;
  readonly read: readonly Cell[];
  /** Of those squares. */
  readonly owners: readonly number[];
  readonly grounds: bigint;
}

const RULINGS_KEPT = 8;

/** Asks the referee about bans, but only where a quick look cannot rule one out. */
export class Bans {
  private readonly watched: LentBoard;
  private readonly read = new Set<Cell>();
  /** By cell and side, the latest first. */
  private readonly rulings = new Map<number, Ruling[]>();

  constructor(private readonly board: ProofBoard) {
    const { squares, settings: { columns } } = board;
    const watch = (line: Square[], row: number): Square[] =>
      new Proxy(line, {
        get: (_, column) => {
          if (Number(column) < columns) this.read.add(row * columns + Number(column));
          return line[Number(column)];
        },
      });
    this.watched = new LentBoard(squares, squares.map(watch));
  }

  isLegal(cell: Cell, side: Side): boolean {
    return this.board.owners[cell] === VACANT && !(this.isSuspect(cell, side) && this.rulingOn(cell, side).isBanned);
  }

  canMove(side: Side): boolean {
    return this.board.cells.some((cell) => this.isLegal(cell, side));
  }

  /**
   * The squares that decide whether a move on an empty cell is banned: all that the referee reads. If it need not be
   * asked there are none, and no stone of the other side's can bring a ban about.
   */
  groundsOf(cell: Cell, side: Side): bigint {
    return this.isSuspect(cell, side) ? this.rulingOn(cell, side).grounds : 0n;
  }

  /** The referee is not asked again while nothing that it read has changed. */
  private rulingOn(cell: Cell, side: Side): Ruling {
    const { board, board: { settings, colors, owners } } = this;
    const earlier = this.rulings.get(2 * cell + side) ?? [];
    const same = earlier.find((ruling) =>
      ruling.read.every((square, index) => owners[square] === ruling.owners[index])
    );
    if (same) return same;
    this.read.clear();
    const isBanned = judge(this.watched, settings, pointAt(settings, cell), colors[side]).kind === "banned";
    const read = [...this.read];
    const ruling = { isBanned, read, owners: read.map((square) => owners[square]), grounds: board.setOf(read) };
    this.rulings.set(2 * cell + side, [ruling, ...earlier.slice(0, RULINGS_KEPT - 1)]);
    return ruling;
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
    for (let axis = 0; axis < AXES.length; axis++) {
      const run = 1 + this.stonesAlong(cell, side, axis, 0);
      if (run === win - 1) fours++;
      if (run === win - 2) threes++;
    }
    return fours >= 2 || threes >= 2;
  }

  /** A four needs a live window that lacks two, and an open three needs two that lack three. */
  private makesTwoLikeShapes(cell: Cell, side: Side): boolean {
    // Sets of axes.
    let fours = 0;
    let halfThrees = 0;
    let threes = 0;
    for (const window of this.board.windowsThrough[cell]) {
      const missing = this.board.missingIn(window, side);
      if (missing === 1 || missing === 2) fours |= 1 << window.axis;
      if (missing !== 3) continue;
      threes |= halfThrees & (1 << window.axis);
      halfThrees |= 1 << window.axis;
    }
    if ((fours & (fours - 1)) !== 0 || (threes & (threes - 1)) !== 0) return true;
    // An overline, or two fours on one line, takes four other stones within four steps.
    return fours !== 0 && this.stonesAlong(cell, side, Math.log2(fours), 4) >= 4;
  }

  /** Counts a side's stones both ways from a cell: all within `reach` steps, and those that go on from there unbroken. */
  private stonesAlong(start: Cell, side: Side, axis: number, reach: number): number {
    const { owners, neighbors } = this.board;
    let stones = 0;
    for (let way = 2 * axis; way < 2 * axis + 2; way++) {
      for (let cell = start, distance = 1; (cell = neighbors[2 * AXES.length * cell + way]) !== NO_STONE; distance++) {
        if (owners[cell] === side) stones++;
        else if (distance >= reach) break;
      }
    }
    return stones;
  }
}
