import type { Settings } from "../../../lib/gomoku/settings.ts";
import type { BitPlanes } from "./bit_planes.ts";
import { Candidates } from "./candidates.ts";
import type { Cell, Grid, Side } from "./grid.ts";
import * as gridModule from "./grid.ts";
import * as lineRulesModule from "./line_rules.ts";
import * as shapeTableModule from "./shape_table.ts";
import * as shapesModule from "./shapes.ts";
import { StoneLayer } from "./stone_layer.ts";
import * as stoneLayerModule from "./stone_layer.ts";
import { ThreatList } from "../threats/threat_lists.ts";
import * as threatListsModule from "../threats/threat_lists.ts";
import { threatTable } from "../threats/threat_table.ts";
import * as threatsModule from "../threats/threats.ts";

const { NO_CELL } = gridModule;
const { NO_BANS, sameLineRules } = lineRulesModule;
const { spreadPair } = shapeTableModule;
const { lowestBit, OPEN_THREE } = shapesModule;
const { highHashOf, lowHashOf, VACANT } = stoneLayerModule;
const { MAX_PLY } = threatListsModule;
const { LISTED } = threatsModule;

/** What is saved for `undo`, at these offsets in a ply's frame. */
const CANDIDATE_COUNT = 0;
const LOW_HASH = 1;
const HIGH_HASH = 2;
/** The stone's bit in the planes, for each axis. */
const BITS = 3;
const FRAME_SIZE = 7;

/** Moves before the root that the search looks back on. */
const HISTORY = 4;
const TURN_HASH = 0x5bd1e995;

/** The part of the board that a search looks at. */
export interface Focus {
  /** The empty cells whose threats and features count. */
  readonly cells: readonly Cell[];
  /** The cells of the stones whose features count, if not all do. */
  readonly stones?: readonly Cell[];
  /** Those of the empty cells that are worth trying as quiet moves. */
  readonly candidates: readonly Cell[];
  /** The interest, by `Candidates`, at which a cell becomes a candidate as play goes on. */
  readonly leastInterest: number;
  /** Zero for the whole position. Otherwise it sets this focus's hashes apart from any other's. */
  readonly salt: number;
}

/**
 * The mutable board of the search. A move updates the cells on its four lines and nothing else, and keeps the
 * threats and the hash current, so its cost does not depend on the board's size.
 * It judges nothing: an evaluation follows it by `stamps` and `log`, and only when asked.
 */
export class SearchBoard {
  declare readonly layer: StoneLayer;
  declare readonly grid: Grid;
  declare readonly planes: BitPlanes;
  declare readonly stones: Uint8Array;
  declare readonly codes: Int32Array;
  declare readonly steps: Int32Array;
  declare readonly win: number;
  /** Whether a five can be spoiled from its ends, as in Caro. */
  declare readonly hasEndBlocks: boolean;
  declare readonly threats: readonly ThreatList[];
  /** They hold for the root, and after `currentCandidates` for the position. */
  declare readonly candidates: Candidates;
  turn: Side = 0;
  ply = 0;
  lowHash = 0;
  highHash = 0;
  /** Stones placed since the count was last set. */
  nodes = 0;
  /** The empty cells in focus at the root. */
  focusCells: readonly Cell[] = [];
  /** As `Focus.stones`. */
  focusStones: readonly Cell[] | undefined = undefined;
  /** Whether the focus is only a part of the position. */
  isPartial = false;
  /** By ply: a number, never 0, that changes whenever the position at that ply does. */
  readonly stamps = new Int32Array(MAX_PLY + 1);
  /** Each change of a code, as the cell, the code before and the code after. */
  declare readonly log: Int32Array;
  /** By ply: where the changes that led to it end in `log`. */
  readonly logEnds = new Int32Array(MAX_PLY + 1);

  /** Two bits for each side: its kind of ban. */
  declare private readonly bans: number;
  private isSettled = true;
  private lastStamp = 0;
  /** The moves that the candidates have taken in. */
  private candidatesPly = 0;
  /** By the offset between two cells: the steps from one to the other along a line, or 0 if there is no such line. */
  declare private readonly stepsAlongLine: Uint8Array;
  private readonly path = new Int32Array(HISTORY + MAX_PLY);
  private readonly frames = new Int32Array(FRAME_SIZE * MAX_PLY);

  constructor(settings: Settings) {
    const layer = this.layer = new StoneLayer(settings);
    this.grid = layer.grid;
    this.planes = layer.planes;
    this.stones = layer.stones;
    this.codes = layer.codes;
    this.steps = layer.grid.steps;
    this.win = settings.win;
    const [black, white] = layer.sides;
    this.hasEndBlocks = black.needsOpenEnd;
    this.bans = black.bans | (white.bans << 2);
    const blackThreats = threatTable(black);
    this.threats = [blackThreats, sameLineRules(black, white) ? blackThreats : threatTable(white)]
      .map((table, side) => new ThreatList(side, layer.codes, table));
    this.candidates = new Candidates(layer.grid.size, this.win, 8 * layer.reach * MAX_PLY);
    this.stepsAlongLine = new Uint8Array((layer.reach + 1) * (layer.grid.stride + 1));
    for (const step of this.steps) {
      for (let count = 1; count <= layer.reach; count++) this.stepsAlongLine[count * step] = count;
    }
    this.log = new Int32Array(3 * (8 * layer.reach + 1) * MAX_PLY);
  }

  /** Makes the layer's loaded position the root of a search. */
  focus({ cells, stones, candidates, leastInterest, salt }: Focus, turn: Side): void {
    const { loaded } = this.layer;
    this.turn = turn;
    this.focusCells = cells;
    this.focusStones = stones;
    this.isPartial = salt !== 0;
    this.stamp(0);
    this.lowHash = this.layer.lowHash ^ lowHashOf(-salt) ^ (turn * TURN_HASH);
    this.highHash = this.layer.highHash ^ highHashOf(-salt);
    for (let back = 1; back <= HISTORY; back++) this.path[HISTORY - back] = (loaded.at(-back) ?? NO_CELL) >> 1;
    this.candidates.reset(candidates, leastInterest);
    for (const list of this.threats) list.reset(cells);
  }

  /** The kind of move, if any, that the rules refuse this side. */
  bansOf(side: Side): number {
    return (this.bans >> (2 * side)) & 3;
  }

  hasBans(side: Side): boolean {
    return this.bansOf(side) !== NO_BANS;
  }

  threatAt(cell: Cell, side: Side): number {
    return this.threats[side].threatAt(cell);
  }

  /** Whether two cells are on one line, near enough to be part of one win. */
  areInLine(first: Cell, second: Cell): boolean {
    const offset = Math.abs(first - second);
    const steps = offset < this.stepsAlongLine.length ? this.stepsAlongLine[offset] : 0;
    return offset === 0 || (steps !== 0 && steps < this.win);
  }

  /** Few positions need their candidates, so a move adds to them only when they are asked for. */
  currentCandidates(): Candidates {
    const { candidates, candidates: { isListed }, log, logEnds, stepsAlongLine } = this;
    for (let ply = this.candidatesPly; ply < this.ply; ply++) {
      this.frames[ply * FRAME_SIZE + CANDIDATE_COUNT] = candidates.count;
      const move = this.path[HISTORY + ply];
      const side = (this.turn ^ this.ply ^ ply) & 1;
      for (let index = logEnds[ply] + 3, end = logEnds[ply + 1]; index < end; index += 3) {
        const cell = log[index];
        if (isListed[cell] === 0) {
          candidates.consider(cell, log[index + 2], stepsAlongLine[Math.abs(cell - move)], side);
        }
      }
    }
    this.candidatesPly = this.ply;
    return candidates;
  }

  /** The move made `back` plies ago, at most four before the root; or `NO_CELL`. */
  lastMove(back: number): Cell {
    return this.path[HISTORY + this.ply - back];
  }

  /** What `lowHash` would be after a move. */
  lowHashAfter(cell: Cell): number {
    return this.lowHash ^ lowHashOf(2 * cell + this.turn) ^ TURN_HASH;
  }

  highHashAfter(cell: Cell): number {
    return this.highHash ^ highHashOf(2 * cell + this.turn);
  }

  /** Plays on an empty cell for the side to move, or passes with `NO_CELL`. The caller has checked for bans. */
  place(cell: Cell): void {
    this.sketch(cell);
    this.settle();
  }

  /** Begins a move on a settled board. Until `settle`, only the ply, the turn, the hashes and the last moves show it. */
  sketch(cell: Cell): void {
    const { frames, ply } = this;
    const frame = ply * FRAME_SIZE;
    frames[frame + LOW_HASH] = this.lowHash;
    frames[frame + HIGH_HASH] = this.highHash;
    this.path[HISTORY + ply] = cell;
    if (cell === NO_CELL) this.lowHash ^= TURN_HASH;
    else {
      this.lowHash = this.lowHashAfter(cell);
      this.highHash = this.highHashAfter(cell);
      this.nodes++;
    }
    this.ply = ply + 1;
    this.turn ^= 1;
    this.isSettled = false;
  }

  /** Completes the last move, if it was only sketched. */
  settle(): void {
    if (this.isSettled) return;
    this.isSettled = true;
    const ply = this.ply - 1;
    const cell = this.path[HISTORY + ply];
    this.stamp(ply + 1);
    this.logEnds[ply + 1] = cell === NO_CELL ? this.logEnds[ply] : this.updateLines(cell, this.turn ^ 1, ply);
    this.threats[0].advance(ply);
    this.threats[1].advance(ply);
  }

  undo(): void {
    const { frames } = this;
    const ply = --this.ply;
    this.turn ^= 1;
    this.lowHash = frames[ply * FRAME_SIZE + LOW_HASH];
    this.highHash = frames[ply * FRAME_SIZE + HIGH_HASH];
    if (this.isSettled) this.restoreLines(ply);
    this.isSettled = true;
  }

  private restoreLines(ply: number): void {
    const { frames, log, codes } = this;
    const frame = ply * FRAME_SIZE;
    const cell = this.path[HISTORY + ply];
    if (cell !== NO_CELL) {
      this.stones[cell] = VACANT;
      for (let axis = 0; axis < 4; axis++) this.planes.toggle(frames[frame + BITS + axis], this.turn);
    }
    const logStart = this.logEnds[ply];
    for (let index = this.logEnds[ply + 1] - 3; index >= logStart; index -= 3) codes[log[index]] = log[index + 1];
    if (this.candidatesPly > ply) {
      this.candidatesPly = ply;
      this.candidates.truncate(frames[frame + CANDIDATE_COUNT]);
    }
    this.threats[0].retreat(ply);
    this.threats[1].retreat(ply);
  }

  /** The hottest loop of the engine, kept in one piece so that its state stays in registers. Returns the log's end. */
  private updateLines(cell: Cell, side: Side, ply: number): number {
    const { codes, log, planes, layer } = this;
    const { reach, lineMask, shapes } = layer;
    const { narrow, isNarrow } = shapes;
    const width = 2 * reach + 1;
    const row = (cell / this.grid.stride) | 0;
    const column = cell - row * this.grid.stride;

    this.stones[cell] = side + 1;
    let logTop = this.logEnds[ply];
    log[logTop++] = cell;
    log[logTop++] = codes[cell];
    log[logTop++] = codes[cell] = 0;

    for (let axis = 0; axis < 4; axis++) {
      const bit = this.frames[ply * FRAME_SIZE + BITS + axis] = planes.bitAt(axis, row, column);
      planes.toggle(bit, side);
      // A narrow line's read covers the windows of all its neighbors; a wide one's covers only the neighbors.
      const black = planes.read(bit - (isNarrow ? 2 * reach : reach), 0);
      const white = planes.read(bit - (isNarrow ? 2 * reach : reach), 1);
      const step = this.steps[axis];
      const shift = 4 * axis;
      for (let empty = (~(black | white) >> (isNarrow ? reach : 0)) & lineMask; empty !== 0; empty &= empty - 1) {
        const offset = lowestBit(empty);
        let pair: number;
        if (isNarrow) {
          const key = ((black >> offset) & lineMask) | (((white >> offset) & lineMask) << width);
          pair = spreadPair(narrow[key] || shapes.learn(key));
        } else pair = layer.pairFrom(bit + offset - 2 * reach);

        const neighbor = (cell + Math.imul(offset - reach, step)) | 0;
        const before = codes[neighbor];
        const after = (before & ~(0xf000f << shift)) | (pair << shift);
        log[logTop] = neighbor;
        log[(logTop + 1) | 0] = before;
        log[(logTop + 2) | 0] = after;
        // Without a branch: the next change overwrites one that changes nothing.
        logTop = (logTop + (3 & ((after - before) | (before - after)) >> 31)) | 0;
        codes[neighbor] = after;
        if (((pair >> (16 * side)) & 15) >= OPEN_THREE && after !== before) this.noteThreat(neighbor, before, side);
      }
    }
    return logTop;
  }

  private noteThreat(cell: Cell, codeBefore: number, side: Side): void {
    const list = this.threats[side];
    if (list.threatAt(cell) < LISTED) return;
    const wasThreat = list.threatOf(codeBefore);
    // An old threat outside the focus joins the list when play comes near it.
    if (wasThreat < LISTED || (this.isPartial && !list.has(cell))) list.add(cell);
  }

  private stamp(ply: number): void {
    this.stamps[ply] = this.lastStamp = (this.lastStamp & 0x1fff_ffff) + 1;
  }
}
