import type { Settings } from "../../../lib/gomoku/settings.ts";
import type { BitPlanes } from "./bit_planes.ts";
import type { CodeTables } from "./code_tables.ts";
import * as evaluationModule from "./evaluation.ts";
import type { Cell, Grid, Side } from "./grid.ts";
import * as gridModule from "./grid.ts";
import * as shapeTableModule from "./shape_table.ts";
import * as shapesModule from "./shapes.ts";
import { StoneLayer } from "./stone_layer.ts";
import * as stoneLayerModule from "./stone_layer.ts";
import { ThreatList } from "./threat_lists.ts";
import * as threatListsModule from "./threat_lists.ts";
import * as threatsModule from "./threats.ts";

const { contextOf, Evaluation } = evaluationModule;
const { NO_CELL } = gridModule;
const { spreadPair } = shapeTableModule;
const { hasThreeOrBetter, lowestBit, OPEN_THREE } = shapesModule;
const { highHashOf, lowHashOf, VACANT } = stoneLayerModule;
const { MAX_PLY } = threatListsModule;
const { LISTED } = threatsModule;

/** What `place` saves for `undo`, at these offsets in a ply's frame. */
const LOG_TOP = 0;
const CANDIDATE_COUNT = 1;
const LOW_HASH = 2;
const HIGH_HASH = 3;
const FRAME_SIZE = 4;

/** Moves before the root that the move ordering looks back on. */
const HISTORY = 2;
const TURN_HASH = 0x5bd1e995;
/** A cell further than this along a line from a new stone does not become a candidate by it. */
const CANDIDATE_DISTANCE = 3;

/** The part of the board that a search looks at. */
export interface Focus {
  /** The empty cells whose threats and traits count. */
  readonly cells: readonly Cell[];
  /** Those of them that are worth trying as quiet moves. */
  readonly candidates: readonly Cell[];
  /** The interest, by `CodeTables`, at which a cell becomes a candidate as play goes on. */
  readonly leastInterest: number;
  /** Zero for the whole position. Otherwise it sets this focus's hashes apart from any other's. */
  readonly salt: number;
}

/**
 * The mutable board of the search. A move updates the cells on its four lines and nothing else, and keeps the
 * threats, the candidate moves, the evaluation and the hash current, so its cost does not depend on the board's size.
 */
export class SearchBoard {
  readonly layer: StoneLayer;
  readonly grid: Grid;
  readonly planes: BitPlanes;
  readonly stones: Uint8Array;
  readonly codes: Int32Array;
  readonly steps: Int32Array;
  readonly win: number;
  /** A bit for each side that the rules can refuse a move. */
  readonly sidesWithBans: number;
  readonly threats: readonly ThreatList[];
  /** The first `candidateCount` are the cells worth trying. One that has been played on since has code 0. */
  candidates = new Int32Array(0);
  candidateCount = 0;
  turn: Side = 0;
  ply = 0;
  lowHash = 0;
  highHash = 0;
  /** Stones placed since the count was last set. */
  nodes = 0;

  /** A row for each ply, and one before the root: the sums of Black's two traits over the cells, and of White's. */
  readonly sums = new Int32Array(4 * (MAX_PLY + 2));
  private readonly evaluations: readonly evaluationModule.Evaluation[];
  private leastInterest = 0;
  private isPartial = false;
  private readonly isCandidate: Uint8Array;
  private readonly inLine: Uint8Array;
  private readonly path = new Int32Array(HISTORY + MAX_PLY);
  private readonly frames = new Int32Array(FRAME_SIZE * MAX_PLY);
  /** Pairs of a cell and the code it had. */
  private readonly log: Int32Array;
  private logTop = 0;

  constructor(settings: Settings, readonly tables: CodeTables) {
    const layer = this.layer = new StoneLayer(settings);
    this.grid = layer.grid;
    this.planes = layer.planes;
    this.stones = layer.stones;
    this.codes = layer.codes;
    this.steps = layer.grid.steps;
    this.win = settings.win;
    this.sidesWithBans = layer.sides.reduce((bits, { bans }, side) => bans === "none" ? bits : bits | (1 << side), 0);
    this.threats = [0, 1].map((side) =>
      new ThreatList(side, layer.codes, tables.threats.subarray(side * tables.whiteOffset))
    );
    this.evaluations = tables.weights.map((weights, side) => new Evaluation(side, weights));
    this.isCandidate = new Uint8Array(layer.grid.size);
    this.inLine = new Uint8Array(this.win * (layer.grid.stride + 1));
    for (const step of this.steps) for (let count = 0; count < this.win; count++) this.inLine[count * step] = 1;
    this.log = new Int32Array(2 * (8 * layer.reach + 1) * MAX_PLY);
  }

  /** Makes the layer's loaded position the root of a search. */
  focus({ cells, candidates, leastInterest, salt }: Focus, turn: Side): void {
    const { loaded } = this.layer;
    this.turn = turn;
    this.leastInterest = leastInterest;
    this.isPartial = salt !== 0;
    this.lowHash = this.layer.lowHash ^ lowHashOf(-salt) ^ (turn * TURN_HASH);
    this.highHash = this.layer.highHash ^ highHashOf(-salt);
    for (let back = 1; back <= HISTORY; back++) this.path[HISTORY - back] = (loaded.at(-back) ?? NO_CELL) >> 1;

    this.dropCandidates(0);
    const capacity = candidates.length + 8 * this.layer.reach * MAX_PLY;
    if (capacity > this.candidates.length) this.candidates = new Int32Array(2 * capacity);
    for (const cell of candidates) this.addCandidate(cell);
    for (const list of this.threats) list.reset(cells);

    const { traits, whiteOffset } = this.tables;
    this.sums.fill(0, 0, 4);
    for (const cell of cells) {
      this.addTraits(0, 0, traits[this.codes[cell] & 0xffff], traits[whiteOffset + (this.codes[cell] >>> 16)]);
    }
    this.addTraits(0, 4, 0, 0);
  }

  threatAt(cell: Cell, side: Side): number {
    return this.threats[side].threatAt(cell);
  }

  /** Whether two cells are on one line, near enough to be part of one win. */
  areInLine(first: Cell, second: Cell): boolean {
    const offset = Math.abs(first - second);
    return offset < this.inLine.length && this.inLine[offset] !== 0;
  }

  /** The move made `back` plies ago (1 or 2), or `NO_CELL`. */
  lastMove(back: number): Cell {
    return this.path[HISTORY + this.ply - back];
  }

  /** For the side to move. 200 points are one unit of log odds. */
  evaluate(): number {
    const { turn } = this;
    const context = contextOf(this.threats[turn].mask, this.threats[turn ^ 1].mask);
    return this.evaluations[turn].of(this.sums, 4 * this.ply + 4, context);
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
    const { frames, ply, turn } = this;
    const frame = ply * FRAME_SIZE;
    frames[frame + LOG_TOP] = this.logTop;
    frames[frame + CANDIDATE_COUNT] = this.candidateCount;
    frames[frame + LOW_HASH] = this.lowHash;
    frames[frame + HIGH_HASH] = this.highHash;
    this.path[HISTORY + ply] = cell;
    if (cell === NO_CELL) {
      this.lowHash ^= TURN_HASH;
      this.addTraits(4 * ply + 4, 4 * ply + 8, 0, 0);
    } else {
      this.lowHash = this.lowHashAfter(cell);
      this.highHash = this.highHashAfter(cell);
      this.stones[cell] = turn + 1;
      this.updateLines(cell, turn);
      this.nodes++;
    }
    this.threats[0].advance(ply);
    this.threats[1].advance(ply);
    this.ply = ply + 1;
    this.turn = turn ^ 1;
  }

  undo(): void {
    const { frames, log, codes } = this;
    const ply = --this.ply;
    const frame = ply * FRAME_SIZE;
    const cell = this.path[HISTORY + ply];
    this.turn ^= 1;
    if (cell !== NO_CELL) {
      this.stones[cell] = VACANT;
      this.planes.toggleStone(cell, this.turn);
    }
    const logTop = frames[frame + LOG_TOP];
    for (let index = this.logTop - 2; index >= logTop; index -= 2) codes[log[index]] = log[index + 1];
    this.logTop = logTop;
    this.dropCandidates(frames[frame + CANDIDATE_COUNT]);
    this.lowHash = frames[frame + LOW_HASH];
    this.highHash = frames[frame + HIGH_HASH];
    this.threats[0].retreat(ply);
    this.threats[1].retreat(ply);
  }

  /** The hottest loop of the engine, kept in one piece so that its state stays in registers. */
  private updateLines(cell: Cell, side: Side): void {
    const { codes, log, planes, layer, isCandidate } = this;
    const { traits, whiteOffset } = this.tables;
    const { reach, lineMask, shapes } = layer;
    const { narrow, isNarrow } = shapes;
    const width = 2 * reach + 1;
    const row = (cell / this.grid.stride) | 0;
    const column = cell - row * this.grid.stride;

    let logTop = this.logTop;
    let blackChange = -traits[codes[cell] & 0xffff] | 0;
    let whiteChange = -traits[whiteOffset + (codes[cell] >>> 16)] | 0;
    log[logTop++] = cell;
    log[logTop++] = codes[cell];
    codes[cell] = 0;

    for (let axis = 0; axis < 4; axis++) {
      const bit = planes.bitAt(axis, row, column);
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
        if (after === before) continue;
        log[logTop] = neighbor;
        log[(logTop + 1) | 0] = before;
        logTop = (logTop + 2) | 0;
        codes[neighbor] = after;
        blackChange = (blackChange + traits[after & 0xffff] - traits[before & 0xffff]) | 0;
        whiteChange = (whiteChange + traits[whiteOffset | (after >>> 16)] - traits[whiteOffset | (before >>> 16)]) | 0;
        if (((pair >> (16 * side)) & 15) >= OPEN_THREE) this.noteThreat(neighbor, before, side);
        if (isCandidate[neighbor] === 0) this.noteCandidate(neighbor, after, offset - reach);
      }
    }
    this.logTop = logTop;
    this.addTraits(4 * this.ply + 4, 4 * this.ply + 8, blackChange, whiteChange);
  }

  private noteThreat(cell: Cell, codeBefore: number, side: Side): void {
    const list = this.threats[side];
    if (list.threatAt(cell) < LISTED) return;
    const wasThreat = this.tables.threats[side * this.tables.whiteOffset + ((codeBefore >>> (16 * side)) & 0xffff)];
    // An old threat outside the focus joins the list when play comes near it.
    if (wasThreat < LISTED || (this.isPartial && !list.has(cell))) list.add(cell);
  }

  private noteCandidate(cell: Cell, code: number, distance: number): void {
    const { interest } = this.tables;
    if (interest[code & 0xffff] + interest[code >>> 16] < this.leastInterest) return;
    if (Math.abs(distance) <= CANDIDATE_DISTANCE || hasThreeOrBetter(code >>> (16 * this.turn))) {
      this.addCandidate(cell);
    }
  }

  private addCandidate(cell: Cell): void {
    this.isCandidate[cell] = 1;
    this.candidates[this.candidateCount++] = cell;
  }

  private dropCandidates(count: number): void {
    for (let index = count; index < this.candidateCount; index++) this.isCandidate[this.candidates[index]] = 0;
    this.candidateCount = count;
  }

  /** Writes one row of `sums` as another plus a change for each side, which has its two traits packed in one word. */
  private addTraits(from: number, to: number, black: number, white: number): void {
    const { sums } = this;
    sums[to] = sums[from] + ((black + 0x8000) >> 16);
    sums[to + 1] = sums[from + 1] + ((black << 16) >> 16);
    sums[to + 2] = sums[from + 2] + ((white + 0x8000) >> 16);
    sums[to + 3] = sums[from + 3] + ((white << 16) >> 16);
  }
}
