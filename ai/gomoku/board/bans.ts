import type { CellSet } from "./cell_set.ts";
import type { Cell, Side } from "./grid.ts";
import * as lineRulesModule from "./line_rules.ts";
import type { SearchBoard } from "./search_board.ts";
import * as shapesModule from "./shapes.ts";
import * as stoneLayerModule from "./stone_layer.ts";
import * as threatsModule from "../threats/threats.ts";

const { RUN_BANS, SHAPE_BANS } = lineRulesModule;
const { lowestBit, OPEN_THREE, openingGaps, SOLID_THREE } = shapesModule;
const { VACANT } = stoneLayerModule;
const { BANNED, DOUBLE_THREE, FIVE } = threatsModule;

/** Whether the rules refuse this side a stone on an empty cell. Exact. */
export function isBanned(board: SearchBoard, cell: Cell, side: Side): boolean {
  return board.hasBans(side) && isBannedWithCode(board, cell, side, board.codes[cell]);
}

/** Whether it would be banned if `owner` had a stone on `other`. Cheaper than placing that stone. */
export function isBannedAfter(board: SearchBoard, cell: Cell, side: Side, other: Cell, owner: Side): boolean {
  board.layer.toggleTrial(other, owner);
  const isRefused = isBannedWithCode(board, cell, side, board.layer.computeCode(cell));
  board.layer.toggleTrial(other, owner);
  return isRefused;
}

/**
 * Adds the cells where one more stone of `owner`'s would lift this side's ban on a cell, or would bring one about.
 * Exact, and it holds with trial stones on the board.
 */
export function addBanChanges(board: SearchBoard, cell: Cell, side: Side, owner: Side, changes: CellSet): void {
  const code = board.layer.computeCode(cell);
  const isRefused = isBannedWithCode(board, cell, side, code);
  const suspects: Cell[] = [];
  listBearingCells(board, cell, side, code, suspects);
  for (const other of suspects) {
    if (other === cell || changes.has(other)) continue;
    if (isBannedAfter(board, cell, side, other, owner) !== isRefused) changes.add(other);
  }
}

/** The empty cells on a cell's lines, and on the lines of each cell that decides whether one of its threes is real. */
function listBearingCells(board: SearchBoard, cell: Cell, side: Side, code: number, cells: Cell[]): void {
  const { layer, stones } = board;
  for (let axis = 0; axis < 4; axis++) {
    // Two stones on a line are less than a three.
    if (board.win > 4 && (layer.line(cell, axis, side) & ~layer.line(cell, axis, side ^ 1)) === 0) continue;
    for (let step = -board.steps[axis], way = 0; way < 2; way++, step = -step) {
      for (let other = cell + step, count = 0; count < layer.reach; other += step, count++) {
        if (stones[other] === VACANT) cells.push(other);
        else if (stones[other] !== side + 1) break;
      }
    }
  }
  let axes = board.bansOf(side) === SHAPE_BANS ? threeAxes(code >>> (16 * side)) : 0;
  const threat = board.threats[side].threatOf(code);
  if ((axes & (axes - 1)) === 0 || threat === FIVE || threat === BANNED) return;
  board.planes.toggleStone(cell, side);
  for (; axes !== 0; axes &= axes - 1) {
    const axis = lowestBit(axes);
    for (let gaps = gapsOfThree(board, cell, side, axis); gaps !== 0; gaps &= gaps - 1) {
      const gap = cell + (lowestBit(gaps) - layer.reach) * board.steps[axis];
      listBearingCells(board, gap, side, layer.computeCode(gap), cells);
    }
  }
  board.planes.toggleStone(cell, side);
}

function isBannedWithCode(board: SearchBoard, cell: Cell, side: Side, code: number): boolean {
  const threat = board.threats[side].threatOf(code);
  if (threat === FIVE) return false;
  if (threat === BANNED) return true;
  if (board.bansOf(side) === RUN_BANS) return makesTwoRuns(board, cell, side);
  return threat >= DOUBLE_THREE && hasTwoRealThrees(board, cell, side, code);
}

/** Bans on runs count those that can never win too, which the shapes do not tell apart, so the runs are walked. */
function makesTwoRuns(board: SearchBoard, cell: Cell, side: Side): boolean {
  const { stones, steps, win } = board;
  let fours = 0;
  let threes = 0;
  for (let axis = 0; axis < 4; axis++) {
    const step = steps[axis];
    let ahead = cell + step;
    let behind = cell - step;
    let run = 1;
    for (; stones[ahead] === side + 1; ahead += step) run++;
    for (; stones[behind] === side + 1; behind -= step) run++;
    if (run === win - 1) fours++;
    else if (run === win - 2 && stones[ahead] === VACANT && stones[behind] === VACANT) threes++;
  }
  return fours >= 2 || (threes >= 2 && win > 3);
}

/**
 * Whether a move's legality hangs on a three being false. A stone of the opponent's, even off the move's own lines, can
 * make such a three real.
 */
export function restsOnFalseThree(board: SearchBoard, cell: Cell, side: Side): boolean {
  if (board.bansOf(side) !== SHAPE_BANS) return false;
  const axes = threeAxes(board.codes[cell] >>> (16 * side));
  return (axes & (axes - 1)) !== 0;
}

/** The axes, as bits, on which the shape in the low half of a code is an open three. */
function threeAxes(code: number): number {
  let axes = 0;
  for (let axis = 0; axis < 4; axis++) {
    const shape = (code >> (4 * axis)) & 15;
    if (shape === OPEN_THREE || shape === SOLID_THREE) axes |= 1 << axis;
  }
  return axes;
}

/** In renju a three is real only if a legal move makes it a straight four. Trial stones go in the bit planes alone. */
function hasTwoRealThrees(board: SearchBoard, cell: Cell, side: Side, code: number): boolean {
  let axes = threeAxes(code >>> (16 * side));
  if ((axes & (axes - 1)) === 0) return false;
  board.planes.toggleStone(cell, side);
  let real = 0;
  for (; axes !== 0 && real < 2; axes &= axes - 1) {
    if (isRealThree(board, cell, side, lowestBit(axes))) real++;
  }
  board.planes.toggleStone(cell, side);
  return real >= 2;
}

/** The cells, as bits of the line, that make a three a straight four. */
function gapsOfThree({ layer }: SearchBoard, cell: Cell, side: Side, axis: number): number {
  const closed = layer.line(cell, axis, side ^ 1);
  return openingGaps(layer.sides[side], layer.line(cell, axis, side) & ~closed, closed, 2);
}

function isRealThree(board: SearchBoard, cell: Cell, side: Side, axis: number): boolean {
  const { layer } = board;
  for (let gaps = gapsOfThree(board, cell, side, axis); gaps !== 0; gaps &= gaps - 1) {
    const gap = cell + (lowestBit(gaps) - layer.reach) * board.steps[axis];
    const code = layer.computeCode(gap);
    const threat = board.threats[side].threatOf(code);
    if (threat !== FIVE && threat !== BANNED && !hasTwoRealThrees(board, gap, side, code)) return true;
  }
  return false;
}
