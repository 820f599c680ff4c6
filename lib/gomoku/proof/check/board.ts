import { type Color, EMPTY, opponent, type Point, type Square } from "../../board.ts";
import { AXES, step } from "../../lines.ts";
import { RULE_SETS, sideRules } from "../../rules/rule_sets.ts";
import type { SideRules } from "../../rules/side_rules.ts";
import type { Settings } from "../../settings.ts";
import { type Cell, NO_STONE } from "../plan.ts";

export const ATTACKER = 0;
export const DEFENDER = 1;
export const VACANT = 2;

/** `ATTACKER` or `DEFENDER`. */
export type Side = number;

/** As many squares in a line as it takes to win. It is live for a side while the other has no stone in it. */
export interface Window {
  readonly axis: number;
  readonly cells: readonly Cell[];
  /** The same squares, as a set. */
  readonly bits: bigint;
  /** The squares just beyond its ends, where the board has them. */
  readonly ends: readonly Cell[];
  /** Its place among the board's windows. */
  readonly index: number;
}

/** Windows that lack more stones than this are not kept track of. */
export const MOST_MISSING = 3;

export function cellAt({ rows, columns }: Settings, { row, column }: Point): Cell {
  return row < 0 || row >= rows || column < 0 || column >= columns ? NO_STONE : row * columns + column;
}

export function pointAt({ columns }: Settings, cell: Cell): Point {
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** The checker's mutable board. It counts the stones in every window, and shares nothing with the engine's board. */
export class ProofBoard {
  readonly cells: readonly Cell[];
  /** By cell: the set that holds only it. */
  readonly bits: readonly bigint[];
  readonly owners: Uint8Array;
  /** The same stones as the referee reads them. */
  readonly squares: Square[][];
  /** Every stone, in the order that it was placed. */
  readonly placed: Cell[] = [];
  readonly colors: readonly Color[];
  readonly rules: readonly SideRules[];
  readonly windowsThrough: readonly Window[][];
  /** By cell and then by axis, forward and back: the next square, or `NO_STONE`. */
  readonly neighbors: Int16Array;
  private readonly windows: Window[] = [];
  private readonly indexesThrough: readonly Int16Array[];
  /** By window and side. */
  private readonly counts: Uint8Array;
  /** By side and stones missing: the windows that got so far while live. Later stones may have changed them. */
  private readonly reached: readonly Window[][][];

  constructor(readonly settings: Settings, attacker: Color) {
    const { rows, columns, win, rules } = settings;
    this.cells = Array.from({ length: rows * columns }, (_, cell) => cell);
    this.bits = this.cells.map((cell) => 1n << BigInt(cell));
    this.owners = new Uint8Array(rows * columns).fill(VACANT);
    this.squares = Array.from({ length: rows }, () => new Array<Square>(columns).fill(EMPTY));
    this.colors = [attacker, opponent(attacker)];
    this.rules = this.colors.map((color) => sideRules(rules, color));
    this.reached = this.colors.map(() => Array.from({ length: MOST_MISSING + 1 }, () => []));
    this.windowsThrough = this.cells.map(() => []);
    this.neighbors = new Int16Array(2 * AXES.length * rows * columns);
    for (const first of this.cells) {
      for (const [axis, direction] of AXES.entries()) {
        const along = (count: number): Cell => cellAt(settings, step(pointAt(settings, first), direction, count));
        this.neighbors.set([along(1), along(-1)], 2 * (AXES.length * first + axis));
        const cells = Array.from({ length: win }, (_, count) => along(count));
        if (cells.includes(NO_STONE)) continue;
        const ends = [along(-1), along(win)].filter((cell) => cell !== NO_STONE);
        const window = { axis, cells, bits: this.setOf(cells), ends, index: this.windows.length };
        this.windows.push(window);
        for (const cell of cells) this.windowsThrough[cell].push(window);
      }
    }
    this.indexesThrough = this.windowsThrough.map((windows) => Int16Array.from(windows, ({ index }) => index));
    this.counts = new Uint8Array(2 * this.windows.length);
  }

  /** Whether a side may pass though it has a legal move. */
  get allowsPass(): boolean {
    return this.placed.length >= (RULE_SETS[this.settings.rules].passesAfter ?? Infinity);
  }

  setOf(cells: readonly Cell[]): bigint {
    return cells.reduce((set, cell) => set | this.bits[cell], 0n);
  }

  place(cell: Cell, side: Side): void {
    const { counts, settings: { columns, win } } = this;
    const indexes = this.indexesThrough[cell];
    this.placed.push(cell);
    this.owners[cell] = side;
    this.squares[cell / columns | 0][cell % columns] = this.colors[side];
    for (let place = 0; place < indexes.length; place++) {
      const slot = 2 * indexes[place] + side;
      const missing = win - ++counts[slot];
      if (missing <= MOST_MISSING && counts[slot ^ 1] === 0) this.reached[side][missing].push(this.windows[slot >> 1]);
    }
  }

  /** Takes back the last stone. */
  lift(): void {
    const { counts, settings: { columns, win } } = this;
    const cell = this.placed.pop()!;
    const side = this.owners[cell];
    const indexes = this.indexesThrough[cell];
    this.owners[cell] = VACANT;
    this.squares[cell / columns | 0][cell % columns] = EMPTY;
    for (let place = 0; place < indexes.length; place++) {
      const slot = 2 * indexes[place] + side;
      const missing = win - counts[slot]--;
      if (missing <= MOST_MISSING && counts[slot ^ 1] === 0) this.reached[side][missing].pop();
    }
  }

  /** Replaces the stones with these: the attacker's, and the defender's. */
  load(stones: readonly (readonly Cell[])[]): void {
    while (this.placed.length > 0) this.lift();
    stones.forEach((cells, side) => cells.forEach((cell) => this.place(cell, side)));
  }

  /** How many stones a side lacks in a window, or -1 if the other side has one there. */
  missingIn({ index }: Window, side: Side): number {
    return this.counts[2 * index + (side ^ 1)] === 0 ? this.settings.win - this.counts[2 * index + side] : -1;
  }

  /** A side's live windows that have a stone, and lack just so many more. */
  lacking(side: Side, missing: number): Window[] {
    return this.reached[side][missing].filter((window) => this.missingIn(window, side) === missing);
  }

  gapOf({ cells }: Window): Cell {
    return cells.find((cell) => this.owners[cell] === VACANT)!;
  }

  /** A window in which a side would win with one more stone. No ban outranks a win. */
  five(side: Side): Window | undefined {
    const { owners } = this;
    const { overlineWins, needsOpenEnd } = this.rules[side];
    for (const window of this.reached[side][1]) {
      if (this.missingIn(window, side) !== 1) continue;
      const { ends } = window;
      const isOverline = ends.some((end) => owners[end] === side);
      const isClosed = needsOpenEnd && ends.length === 2 && ends.every((end) => owners[end] === (side ^ 1));
      if (isOverline ? overlineWins : !isClosed) return window;
    }
  }

  /** The empty squares on which the defender's stones could spoil the attacker's five. */
  spoilersOf(five: Window): Cell[] {
    const ends = this.rules[ATTACKER].needsOpenEnd ? five.ends.filter((end) => this.owners[end] === VACANT) : [];
    return [this.gapOf(five), ...ends];
  }
}
