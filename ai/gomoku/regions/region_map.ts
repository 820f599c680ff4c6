import { scramble } from "../../../lib/random.ts";
import { isBanned } from "../board/bans.ts";
import { type Cell, CELL_MASK, NO_CELL, type Side } from "../board/grid.ts";
import type { Focus, SearchBoard } from "../board/search_board.ts";
import { hasThreeOrBetter, strengthOf } from "../board/shapes.ts";
import { MARGIN, VACANT } from "../board/stone_layer.ts";
import { FOUR, QUIET, WINNING_FOUR } from "../threats/threats.ts";
import { groupsOf } from "./groups.ts";

/** A position with more live cells than this is searched region by region. */
const MOST_CELLS_IN_ONE_REGION = 700;
/** With few stones every cell near one is worth a look. Later a cell needs two twos, or better. */
const OPENING_STONES = 6;
const MOST_URGENT_CELLS = 32;
/** With more cells than this that make a three or better, a node costs many times more on the whole board. */
const MOST_LIVE_CELLS = 1500;
/** At three in a row a lone stone is a threat. The solver looks at the empty cells this near the center. */
const LONE_THREAT_RADIUS = 15;

/** The loaded position as a whole: where its live cells are, and which of them a search should look at. */
export class RegionMap {
  /** The empty cells that a stone bears on. */
  readonly cells: Cell[] = [];
  /** Whether one search can look at all of them. */
  readonly isOneRegion: boolean;
  /** The cells round an attack that runs through several regions. No focus leaves them out. */
  private joined: Cell[] = [];
  /** Cells where either side would make five or a winning four. No focus leaves them out. */
  private urgent: Cell[] = [];
  /** Cells where either side would make a three or better. */
  private readonly live: Cell[] = [];
  private readonly regions: (Cell[] | undefined)[] = [];
  private readonly groupedFours: (Cell[][] | undefined)[] = [];
  private wholeFocus: Focus | undefined;
  private readonly nearOffsets: number[];

  /** `marks` has a byte for each cell, all 0, and is left so. */
  constructor(
    private readonly board: SearchBoard,
    readonly turn: Side,
    private readonly marks: Uint8Array,
  ) {
    const { stones, layer, grid } = board;
    const { stride } = grid;
    const offsetsWithin = (reach: number): number[] => {
      const offsets = [stride - 2, stride + 2, 2 * stride - 1, 2 * stride + 1];
      for (const step of grid.steps) for (let count = 1; count <= reach; count++) offsets.push(count * step);
      return offsets.flatMap((offset) => [offset, 0 - offset]);
    };
    const offsets = offsetsWithin(layer.reach);
    this.nearOffsets = offsetsWithin(3);
    const include = (cell: Cell): void => {
      if (marks[cell] !== 0 || stones[cell] !== VACANT) return;
      marks[cell] = 1;
      this.cells.push(cell);
      const threat = Math.max(board.threatAt(cell, 0), board.threatAt(cell, 1));
      if (threat > QUIET) this.live.push(cell);
      if (threat >= WINNING_FOUR) this.urgent.push(cell);
    };
    for (const stone of layer.loaded) for (const offset of offsets) include((stone >> 1) + offset);
    if (board.win === 3) {
      grid.square(grid.cellAt(grid.rows >> 1, grid.columns >> 1), LONE_THREAT_RADIUS).forEach(include);
    }
    for (const cell of this.cells) marks[cell] = 0;
    if (this.urgent.length > 2 * MOST_URGENT_CELLS) this.urgent = this.strongestUrgent();
    this.isOneRegion = this.cells.length <= MOST_CELLS_IN_ONE_REGION * Math.max(1, layer.reach / 5);
  }

  /** How far a region extends from its center. */
  get regionRadius(): number {
    return this.board.win + 3;
  }

  get isCrowded(): boolean {
    return this.live.length > MOST_LIVE_CELLS;
  }

  /** Whether `cells` has every cell on which a stone could be a threat. */
  get hasEveryThreat(): boolean {
    const { win, grid: { rows, columns } } = this.board;
    return win > 3 || Math.max(rows, columns) <= 2 * LONE_THREAT_RADIUS + 1;
  }

  /** Points the board at the whole position if it is one region, and otherwise at the regions round some cells. */
  focus(centers: readonly Cell[] = [], turn = this.turn): readonly Cell[] {
    const focus = this.isOneRegion ? this.whole() : this.around(centers);
    this.board.focus(focus, turn);
    return focus.cells;
  }

  /** Points the board at the whole position, however large. */
  focusOnAll(turn = this.turn): void {
    this.board.focus(this.whole(), turn);
  }

  whole(): Focus {
    return this.wholeFocus ??= this.focusOf(this.cells, 0);
  }

  /** Points the board at all that a search by fours needs of the whole position. */
  focusOnFours(turn: Side): void {
    this.board.focus({ cells: this.live, candidates: [], leastInterest: 0, salt: 0 }, turn);
  }

  /** Keeps the cells round these moves in every later focus. */
  join(moves: readonly Cell[]): void {
    this.joined = moves.flatMap((cell) => cell === NO_CELL ? [] : this.board.grid.square(cell, this.board.win - 1));
  }

  private focusOf(cells: readonly Cell[], salt: number, stones?: readonly Cell[]): Focus {
    const { board } = this;
    const leastInterest = board.win === 5 && board.layer.loaded.length > OPENING_STONES ? 2 : 1;
    const candidates = cells.filter((cell) => {
      const code = board.codes[cell];
      return board.candidates.interestOf(code) >= leastInterest &&
        (hasThreeOrBetter(code) || hasThreeOrBetter(code >>> 16) || this.isNearStone(cell));
    });
    return { cells, stones, candidates, leastInterest, salt };
  }

  /** Within two cells of a stone, or three along a line. */
  isNearStone(cell: Cell): boolean {
    const { stones } = this.board;
    return this.nearOffsets.some((offset) => stones[cell + offset] !== VACANT && stones[cell + offset] !== MARGIN);
  }

  foursOf(side: Side): Cell[] {
    return this.live.filter((cell) => this.board.threatAt(cell, side) >= FOUR);
  }

  /** A side's fours, in groups too far apart for two fours to bear on one line. */
  groupedFoursOf(side: Side): readonly Cell[][] {
    const { grid, layer } = this.board;
    return this.groupedFours[side] ??= groupsOf(grid, this.foursOf(side), (cell) => [cell], 2 * layer.reach);
  }

  /** The centers of the regions in which a side can make a threat, the most promising first. */
  regionsOf(side: Side): readonly Cell[] {
    return this.regions[side] ??= this.findRegions(side);
  }

  private findRegions(side: Side): Cell[] {
    const { board } = this;
    const promise = (cell: Cell): number =>
      1024 * board.threatAt(cell, side) + strengthOf(board.codes[cell] >>> (16 * side));
    // Each cell rides under its promise in one number, which sorts far faster than objects do.
    const seeds = Float64Array.from(
      this.live.filter((cell) => board.threatAt(cell, side) > QUIET).map((cell) =>
        promise(cell) * (CELL_MASK + 1) + cell
      ),
    ).sort().reverse();

    // A seed in the same block as a better one, or next to that block, lies well inside that one's region.
    const { stride } = board.grid;
    const covered = new Set<number>();
    const centers: Cell[] = [];
    for (const seed of seeds) {
      const cell = seed % (CELL_MASK + 1);
      const block = Math.floor(cell / stride / 3) * stride + Math.floor(cell % stride / 3);
      if (covered.has(block)) continue;
      centers.push(cell);
      for (const rows of [-stride, 0, stride]) for (const columns of [-1, 0, 1]) covered.add(block + rows + columns);
    }
    return centers;
  }

  /** The stones of some regions, and the empty cells that any stone bears on. */
  around(centers: readonly Cell[]): Focus {
    const { marks, board } = this;
    const cells: Cell[] = [];
    const stones: Cell[] = [];
    // At three in a row a stone is a threat anywhere.
    const ignoredCode = board.win > 3 ? board.layer.bareCode : undefined;
    const include = (cell: Cell): void => {
      if (board.codes[cell] === ignoredCode || marks[cell] !== 0) return;
      (board.stones[cell] === VACANT ? cells : stones).push(cell);
      marks[cell] = 1;
    };
    this.urgent.forEach(include);
    this.joined.forEach(include);
    for (const center of centers) board.grid.forEachInSquare(center, this.regionRadius, include);
    for (const cell of cells) marks[cell] = 0;
    for (const cell of stones) marks[cell] = 0;
    const salt = centers.reduce((hash, cell) => scramble(hash ^ cell), 1 + this.joined.length);
    return this.focusOf(cells, (salt >>> 2) + 2, stones);
  }

  /** A set-up position may have thousands of urgent cells, but the strongest few of each side decide it. */
  private strongestUrgent(): Cell[] {
    const { board } = this;
    return [0, 1].flatMap((side) =>
      this.urgent.filter((cell) => !isBanned(board, cell, side))
        .sort((first, second) => board.threatAt(second, side) - board.threatAt(first, side)).slice(0, MOST_URGENT_CELLS)
    );
  }
}
