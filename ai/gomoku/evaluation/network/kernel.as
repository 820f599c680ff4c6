// The network's arithmetic, in AssemblyScript. `deno task kernel` builds it into kernel.json; docs/network.md describes
// the network. Everything is in integers and plain SIMD, so every processor gives the same result.
//
// A window's row is its vector of channels: Black's view, then White's. It is worked out when the window is first met.
// A cell is the addresses of its four windows' rows. Its features are the sum of those rows, rectified.

/** Weights have this many bits after the point, activations ten, and rows nine. */
const WEIGHT_BITS = 11;
const ONE: i16 = 1024;
/** Layers and rows are worked through this many bytes, four vectors, at a time. */
const BLOCK = 64;
const CONTEXT_BITS = 10;
const VALUES = 4;
const OFF_BOARD = 3;
/** Room for any layer's inputs or outputs. */
const BUFFER_BYTES = 1024;
const LAST_EPOCH = 1 << 30;
const MOVES_AT_ONCE = 1024;
/** The most cells that a move changes, the played one counting once for each axis. */
const MOST_CHANGES = 44;
/** A change in a log: the three rows that stay, the old row, the new row, and the address that holds it. */
const CHANGE_BYTES = 24;

/** The layers, in the order that `setLayer` numbers them. Those with a bias for each side take two places. */
const WINDOW_LAYER = 0;
const MIXING_LAYER = 2;
const ROW_LAYER = 3;
const HEAD_LAYER = 4;
const SECOND_HEAD_LAYER = 6;
const VALUE_LAYER = 7;
const POLICY_LAYER = 8;

/** The layers from the head on are there once for each stance. */
const STANCES = 3;
const LAYERS_PER_STANCE = 5;

/** For each layer: its inputs, its outputs, and the addresses of its weights and its biases. */
const layers = <i32> memory.data((HEAD_LAYER + STANCES * LAYERS_PER_STANCE) * 16, 16);
/** For each axis: the square of the corner in `lines`, what a row and a column add to it, and the step between cells. */
const axes = <i32> memory.data(4 * 16, 16);
const input = <i32> memory.data(BUFFER_BYTES, 16);
const hidden = <i32> memory.data(BUFFER_BYTES, 16);
const mirrored = <i32> memory.data(BUFFER_BYTES, 16);
/** The last layer's outputs: after `evaluate` the values, and after `scoreMoves` the weights and near bonuses. */
export const output = <i32> memory.data(BUFFER_BYTES, 16);
/** For `scoreMoves`: pairs of a cell and the place for its score. */
export const list = <i32> memory.data(8 * MOVES_AT_ONCE, 16);

let top = (<i32> __heap_base + 63) & ~63;
let stride = 0;
let radius = 0;
let rowBytes = 0;
/** Two bits for each square, laid out four times so that each axis's lines are consecutive. */
let lines = 0;
/** By cell: four rows, each as an offset from `rows`. */
let cells = 0;
/**
 * A cell's rows are looked up when they are first wanted, so a large board costs only what the search visits. By cell:
 * `epoch` once that is done, and 1 more once it is done for all the cells on its lines. A new root is a new epoch.
 */
let readiness = 0;
let epoch = 2;
/** By a window's key: its row's offset plus one, or 0 while it has none. Diagonal windows have a bit above their squares. */
let rowOfKey = 0;
let rows = 0;
let rowsEnd = 0;

/**
 * A frame for each ply: the features summed over the cells, what the last move added to them, the head's first layer,
 * the move, the end of its log, and the log.
 */
let frames = 0;
let frameBytes = 0;
let headOffset = 0;
let logOffset = 0;
let ply = 0;

/** Fresh memory is zero, and costs nothing until it is touched. */
export function allocate(bytes: i32): i32 {
  const address = top;
  top = (top + bytes + 63) & ~63;
  const missing = (top >> 16) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
  return address;
}

/** The weights are in blocks of 32 outputs; within a block by pairs of inputs, then by output. */
export function setLayer(layer: i32, inputs: i32, outputs: i32, weights: i32, biases: i32): void {
  const address = layers + 16 * layer;
  store<i32>(address, inputs);
  store<i32>(address, outputs, 4);
  store<i32>(address, weights, 8);
  store<i32>(address, biases, 12);
}

/** Makes room for a board, once the layers are set. `width` and `height` include the margin. */
export function layOut(width: i32, height: i32, windowRadius: i32, mostPlies: i32): void {
  stride = width;
  radius = windowRadius;
  rowBytes = 4 * load<i32>(layers + 16 * ROW_LAYER, 4);
  const size = width * height;
  const diagonalSize = (width + height) * height;
  const slack = 64;
  setAxis(0, slack, width, 1, 1);
  setAxis(1, slack + size, 1, height, width);
  setAxis(2, slack + 2 * size + height * height, 1 - height, height, width + 1);
  setAxis(3, slack + 2 * size + diagonalSize, 1 + height, height, width - 1);
  lines = allocate((2 * slack + 2 * size + 2 * diagonalSize) >> 2);
  cells = allocate(16 * size);
  readiness = allocate(4 * size);
  rowOfKey = allocate(32 << (4 * radius));
  headOffset = 3 * rowBytes;
  logOffset = headOffset + 2 * load<i32>(layers + 16 * HEAD_LAYER, 4) + 8;
  frameBytes = (logOffset + CHANGE_BYTES * MOST_CHANGES + 63) & ~63;
  frames = allocate(frameBytes * (mostPlies + 1));
  // A window with its mirror image shares a row. Edges, on one side or both, less than treble their number.
  rows = allocate(rowBytes * 4 * (3 ** (2 * radius + 1)));
}

/** Makes the empty board, once the weights are in place. */
export function setUp(width: i32, height: i32, margin: i32): void {
  // An empty window has one row whatever its direction, the first.
  store<i32>(rowOfKey + 4 * directionOf(2), bake(0) + 1);

  for (let y = 0; y < height; y++) {
    const crossesMiddle = y >= margin && y < height - margin;
    for (let x = 0; x < width; x++) {
      if (crossesMiddle && x == margin) x = width - margin;
      for (let axis = 0; axis < 4; axis++) toggleSquare(squareOf(axis, y, x), OFF_BOARD);
    }
  }
}

function setAxis(axis: i32, corner: i32, perRow: i32, perColumn: i32, step: i32): void {
  v128.store(axes + 16 * axis, i32x4(corner, perRow, perColumn, step));
}

@inline function squareOf(axis: i32, row: i32, column: i32): i32 {
  const address = axes + 16 * axis;
  return load<i32>(address) + row * load<i32>(address, 4) + column * load<i32>(address, 8);
}

@inline function toggleSquare(square: i32, content: i32): void {
  const address = lines + (square >> 2);
  store<u8>(address, load<u8>(address) ^ (content << (2 * (square & 3))));
}

/** At least 29 squares from this one on. */
@inline function lineFrom(square: i32): u64 {
  return load<u64>(lines + (square >> 2)) >> (2 * (square & 3));
}

function windowAround(square: i32): i32 {
  return <i32> lineFrom(square - radius) & ((4 << (4 * radius)) - 1);
}

@inline function directionOf(axis: i32): i32 {
  return (axis >> 1) << (4 * radius + 2);
}

function rowOf(key: i32): i32 {
  const row = load<i32>(rowOfKey + 4 * key) - 1;
  return row >= 0 ? row : bake(key);
}

@inline function prepareCell(cell: i32): void {
  if (load<i32>(readiness + 4 * cell) < epoch) lookUpRows(cell);
}

function lookUpRows(cell: i32): void {
  const row = cell / stride;
  for (let axis = 0; axis < 4; axis++) {
    const key = windowAround(squareOf(axis, row, cell - row * stride)) | directionOf(axis);
    store<i32>(cells + 16 * cell + 4 * axis, rowOf(key));
  }
  store<i32>(readiness + 4 * cell, epoch);
}

/** Prepares every cell that a stone here would change. */
function prepareLines(cell: i32): void {
  const row = cell / stride;
  for (let axis = 0; axis < 4; axis++) {
    const square = squareOf(axis, row, cell - row * stride);
    const step = load<i32>(axes + 16 * axis, 12);
    for (let away = -radius; away <= radius; away++) {
      if ((lineFrom(square + away) & 3) != OFF_BOARD) prepareCell(cell + away * step);
    }
  }
  store<i32>(readiness + 4 * cell, epoch + 1);
}

/** No five through the middle can reach past a stone of each color, so the squares there are taken as off the board. */
function withoutDeadEnds(key: i32): i32 {
  for (let way = -2; way <= 2; way += 4) {
    for (let shift = 2 * radius, seen = 0; shift >= 0 && shift <= 4 * radius; shift += way) {
      if (seen == OFF_BOARD) key |= OFF_BOARD << shift;
      seen |= (key >> shift) & 3;
    }
  }
  return key;
}

/** Runs a new window through the first three layers, from each side's view. */
function bake(key: i32): i32 {
  const liveKey = withoutDeadEnds(key);
  if (liveKey != key) {
    const shared = rowOf(liveKey);
    store<i32>(rowOfKey + 4 * key, shared + 1);
    return shared;
  }
  const row = rowsEnd;
  rowsEnd += rowBytes;
  let mirrorKey = key >> (4 * radius + 2);
  for (let square = 0; square <= 2 * radius; square++) mirrorKey = (mirrorKey << 2) | ((key >> (2 * square)) & 3);
  store<i32>(rowOfKey + 4 * key, row + 1);
  store<i32>(rowOfKey + 4 * mirrorKey, row + 1);

  const hiddenBytes = 2 * load<i32>(layers + 16 * WINDOW_LAYER, 4);
  for (let side = 0; side < 2; side++) {
    readWindow(key, side, hidden);
    readWindow(mirrorKey, side, mirrored);
    for (let at = 0; at < hiddenBytes; at += 16) {
      v128.store(input + at, i16x8.add_sat_s(v128.load(hidden + at), v128.load(mirrored + at)));
    }
    runLayer(MIXING_LAYER, input, hidden, WEIGHT_BITS, 0);
    runLayer(ROW_LAYER, hidden, rows + row + side * (rowBytes >> 1), WEIGHT_BITS + 1, i16.MIN_VALUE);
  }
  return row;
}

/** Each square is four inputs: empty, this side's, the other's, and off the board. Two more tell the direction. */
function readWindow(key: i32, side: i32, target: i32): void {
  for (let square = 0; square <= 2 * radius; square++) {
    const content = (key >> (2 * square)) & 3;
    const seen = side == 1 && (content == 1 || content == 2) ? content ^ 3 : content;
    store<u64>(input + 8 * square, <u64> ONE << (16 * seen));
  }
  store<i32>(input + 16 * radius + 8, <i32> ONE << (16 * (key >> (4 * radius + 2))));
  runLayer(WINDOW_LAYER + side, input, target, WEIGHT_BITS, 0);
}

@inline function startFrom(biases: i32, half: v128): v128 {
  return i32x4.add(i32x4.shl(v128.load16x4_s(biases), WEIGHT_BITS), half);
}

@inline function addProducts(sum: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(pair, weights));
}

@inline function narrowed(low: v128, high: v128, shift: i32, least: v128): v128 {
  return i16x8.max_s(i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift)), least);
}

/** A dense layer. Its sums are rounded, shifted down and held to `least` or more. */
function runLayer(layer: i32, source: i32, target: i32, shift: i32, least: i16): void {
  const address = layers + 16 * layer;
  const sourceEnd = source + 2 * load<i32>(address);
  const targetEnd = target + 2 * load<i32>(address, 4);
  let weights = load<i32>(address, 8);
  let biases = load<i32>(address, 12);
  for (; target < targetEnd; target += BLOCK, biases += BLOCK) {
    const half = i32x4.splat(1 << (shift - 1));
    let sum0 = startFrom(biases, half), sum1 = startFrom(biases + 8, half);
    let sum2 = startFrom(biases + 16, half), sum3 = startFrom(biases + 24, half);
    let sum4 = startFrom(biases + 32, half), sum5 = startFrom(biases + 40, half);
    let sum6 = startFrom(biases + 48, half), sum7 = startFrom(biases + 56, half);
    for (let at = source; at < sourceEnd; at += 4, weights += 128) {
      const pair = v128.load32_splat(at);
      sum0 = addProducts(sum0, pair, v128.load(weights));
      sum1 = addProducts(sum1, pair, v128.load(weights, 16));
      sum2 = addProducts(sum2, pair, v128.load(weights, 32));
      sum3 = addProducts(sum3, pair, v128.load(weights, 48));
      sum4 = addProducts(sum4, pair, v128.load(weights, 64));
      sum5 = addProducts(sum5, pair, v128.load(weights, 80));
      sum6 = addProducts(sum6, pair, v128.load(weights, 96));
      sum7 = addProducts(sum7, pair, v128.load(weights, 112));
    }
    const floor = i16x8.splat(least);
    v128.store(target, narrowed(sum0, sum1, shift, floor));
    v128.store(target, narrowed(sum2, sum3, shift, floor), 16);
    v128.store(target, narrowed(sum4, sum5, shift, floor), 32);
    v128.store(target, narrowed(sum6, sum7, shift, floor), 48);
  }
}

@inline function sumOfThree(first: v128, second: v128, third: v128): v128 {
  return i16x8.add(i16x8.add(first, second), third);
}

/** Adds what a cell's features gain when one of its rows is exchanged for another. */
@inline function addGain(sum: v128, rest: v128, before: v128, after: v128, zero: v128): v128 {
  return i16x8.sub(i16x8.add(sum, i16x8.max_s(i16x8.add(rest, after), zero)), i16x8.max_s(i16x8.add(rest, before), zero));
}

/** Writes what the listed changes add to the summed features, in 16 bits a channel. */
function sumChanges(log: i32, end: i32, target: i32): void {
  const zero = i16x8.splat(0);
  for (let block = rows, blocksEnd = rows + rowBytes; block < blocksEnd; block += BLOCK, target += BLOCK) {
    let sum0 = zero, sum1 = zero, sum2 = zero, sum3 = zero;
    for (let change = log; change < end; change += CHANGE_BYTES) {
      const first = block + load<i32>(change), second = block + load<i32>(change, 4);
      const third = block + load<i32>(change, 8);
      const before = block + load<i32>(change, 12), after = block + load<i32>(change, 16);
      const rest0 = sumOfThree(v128.load(first), v128.load(second), v128.load(third));
      sum0 = addGain(sum0, rest0, v128.load(before), v128.load(after), zero);
      const rest1 = sumOfThree(v128.load(first, 16), v128.load(second, 16), v128.load(third, 16));
      sum1 = addGain(sum1, rest1, v128.load(before, 16), v128.load(after, 16), zero);
      const rest2 = sumOfThree(v128.load(first, 32), v128.load(second, 32), v128.load(third, 32));
      sum2 = addGain(sum2, rest2, v128.load(before, 32), v128.load(after, 32), zero);
      const rest3 = sumOfThree(v128.load(first, 48), v128.load(second, 48), v128.load(third, 48));
      sum3 = addGain(sum3, rest3, v128.load(before, 48), v128.load(after, 48), zero);
    }
    v128.store(target, sum0);
    v128.store(target, sum1, 16);
    v128.store(target, sum2, 32);
    v128.store(target, sum3, 48);
  }
}

/** Writes one set of 32-bit sums as another plus 16-bit gains. */
function addGains(source: i32, gains: i32, target: i32): void {
  for (let at = 0, end = rowBytes; at < end; at += 8) {
    v128.store(target + 2 * at, i32x4.add(v128.load(source + 2 * at), v128.load16x4_s(gains + at)));
  }
}

/** For each axis: the order of bytes that brings a cell's row on that axis behind the other three. */
@inline function axisLast(axis: i32): v128 {
  return v128.xor(i8x16(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3), i8x16.splat(<i8> (4 * axis)));
}

/** Gives a cell a new row on one axis, and logs the change. */
@inline function exchange(change: i32, cell: i32, axis: i32, order: v128, after: i32): void {
  v128.store(change, v128.swizzle(v128.load(cell), order));
  store<i32>(change, after, 16);
  store<i32>(change, cell + 4 * axis, 20);
  store<i32>(cell + 4 * axis, after);
}

/** Puts a stone down or takes it up, and logs the changes. Returns the end of the log. */
function toggle(stone: i32, log: i32): i32 {
  const cell = stone >> 1;
  if (load<i32>(readiness + 4 * cell) <= epoch) prepareLines(cell);
  const row = cell / stride;
  const column = cell - row * stride;
  const reach = radius;
  const keyMask = (4 << (4 * reach)) - 1;
  const offBoard = OFF_BOARD << (2 * reach);
  let end = log;
  let least = 0;
  for (let axis = 0; axis < 4; axis++) {
    const square = squareOf(axis, row, column);
    // Read first: a wide load just after a narrow store would wait for it.
    let line = lineFrom(square - 2 * reach) ^ (<u64> ((stone & 1) + 1) << (4 * reach));
    toggleSquare(square, (stone & 1) + 1);
    const step = 16 * load<i32>(axes + 16 * axis, 12);
    const order = axisLast(axis);
    const table = rowOfKey + 4 * directionOf(axis);
    let address = cells + 16 * cell - reach * step;
    for (let left = 2 * reach; left >= 0; left--, line >>= 2, address += step) {
      const key = <i32> line & keyMask;
      if ((key & offBoard) == offBoard) continue;
      const after = load<i32>(table + 4 * key) - 1;
      least |= after;
      // Without a branch: the next change overwrites one that changes nothing.
      const isChange = <i32> (after != load<i32>(address + 4 * axis));
      exchange(end, address, axis, order, after);
      end += CHANGE_BYTES * isChange;
    }
  }
  // A call inside the loop would push its variables out of the registers, so a new window means starting again.
  return least >= 0 ? end : toggleAfterBaking(stone, log, end);
}

function toggleAfterBaking(stone: i32, log: i32, end: i32): i32 {
  const row = (stone >> 1) / stride;
  for (let axis = 0; axis < 4; axis++) {
    const square = squareOf(axis, row, (stone >> 1) - row * stride);
    for (let other = square - radius; other <= square + radius; other++) {
      if ((lineFrom(other) & 3) != OFF_BOARD) rowOf(windowAround(other) | directionOf(axis));
    }
  }
  takeBack(stone, log, end);
  return toggle(stone, log);
}

function takeBack(stone: i32, log: i32, end: i32): void {
  for (; log < end; log += CHANGE_BYTES) store<i32>(load<i32>(log, 20), load<i32>(log, 12));
  toggleSquares(stone);
}

@inline function toggleSquares(stone: i32): void {
  const row = (stone >> 1) / stride;
  const column = (stone >> 1) - row * stride;
  for (let axis = 0; axis < 4; axis++) toggleSquare(squareOf(axis, row, column), (stone & 1) + 1);
}

/** Plays `2 * cell + side`, or passes with a cell of 0. */
export function place(stone: i32): void {
  const frame = frames + ++ply * frameBytes;
  const log = frame + logOffset;
  const end = stone < 2 ? log : toggle(stone, log);
  store<i32>(log - 8, stone);
  store<i32>(log - 4, end);
  sumChanges(log, end, frame + 2 * rowBytes);
  addGains(frame - frameBytes, frame + 2 * rowBytes, frame);
}

/** Takes moves back until this many are left. */
export function retreat(plies: i32): void {
  for (; ply > plies; ply--) {
    const log = frames + ply * frameBytes + logOffset;
    if (load<i32>(log - 8) >= 2) takeBack(load<i32>(log - 8), log, load<i32>(log - 4));
  }
}

/** Adds or removes a stone of the root position. No move may be on the board. */
export function toggleAtRoot(stone: i32): void {
  toggleSquares(stone);
  epoch += 2;
  if (epoch < LAST_EPOCH) return;
  memory.fill(readiness, 0, rowOfKey - readiness);
  epoch = 2;
}

/** Starts the root's sums again. `lastStone`, which is on the board, is the move that led here; 0 if there is none. */
export function beginRoot(lastStone: i32): void {
  memory.fill(frames, 0, headOffset);
  if (lastStone < 2) return;
  toggle(lastStone, frames + logOffset);
  sumChanges(frames + logOffset, toggle(lastStone, frames + logOffset), frames + 2 * rowBytes);
}

/** Counts a cell in the root's sums, by how it differs from the same cell of an empty board. */
export function addToRoot(cell: i32): void {
  prepareCell(cell);
  const address = cells + 16 * cell;
  const first = rows + load<i32>(address), second = rows + load<i32>(address, 4);
  const third = rows + load<i32>(address, 8), fourth = rows + load<i32>(address, 12);
  const row = cell / stride, column = cell - row * stride;
  const bare0 = bareRow(0, row, column), bare1 = bareRow(1, row, column);
  const bare2 = bareRow(2, row, column), bare3 = bareRow(3, row, column);
  const zero = i16x8.splat(0);
  for (let at = 0; at < rowBytes; at += 16) {
    const gain = i16x8.sub(
      featuresOf(v128.load(first + at), v128.load(second + at), v128.load(third + at), v128.load(fourth + at), zero),
      featuresOf(v128.load(bare0 + at), v128.load(bare1 + at), v128.load(bare2 + at), v128.load(bare3 + at), zero));
    const sums = frames + 2 * at;
    v128.store(sums, i32x4.add(v128.load(sums), i32x4.extend_low_i16x8_s(gain)));
    v128.store(sums, i32x4.add(v128.load(sums, 16), i32x4.extend_high_i16x8_s(gain)), 16);
  }
}

/** The address of the row that a window would have with no stones on the board. */
@inline function bareRow(axis: i32, row: i32, column: i32): i32 {
  const key = windowAround(squareOf(axis, row, column));
  const edges = key & (key >> 1) & 0x55555555;
  return edges == 0 ? rows : rows + rowOf(3 * edges | directionOf(axis));
}

/** The log odds for the side to move, in 1,024ths. `output` has them too, and then the draws, the rise and the fall. */
export function evaluate(side: i32, context: i32, stance: i32): i32 {
  const first = stance * LAYERS_PER_STANCE;
  const frame = frames + ply * frameBytes;
  const bytes = rowBytes;
  // The mover's view comes first. The sums count an eighth and the gains a quarter.
  for (let at = 0, from = side * (bytes >> 1); at < bytes; at += 16, from = from + 16 == bytes ? 0 : from + 16) {
    const low = i32x4.shr_s(v128.load(frame + 2 * from), 2), high = i32x4.shr_s(v128.load(frame + 2 * from, 16), 2);
    v128.store(input + at, i16x8.narrow_i32x4_s(low, high));
    v128.store(input + bytes + at, i16x8.shr_s(v128.load(frame + 2 * bytes + from), 1));
  }
  for (let bit = 0; bit < CONTEXT_BITS; bit += 2) {
    store<i32>(input + 2 * bytes + 2 * bit, (((context >> bit) & 1) | ((context >> bit) & 2) << 15) * ONE);
  }
  runLayer(first + HEAD_LAYER + side, input, frame + headOffset, WEIGHT_BITS, 0);
  runLayer(first + SECOND_HEAD_LAYER, frame + headOffset, hidden, WEIGHT_BITS, 0);

  // The last layer has few outputs, so it is not worth a block: its weights are simply by output, then by input.
  const layer = layers + 16 * (first + VALUE_LAYER);
  const hiddenBytes = 2 * load<i32>(layer);
  for (let index = 0; index < VALUES; index++) {
    const weights = load<i32>(layer, 8) + index * hiddenBytes;
    let sum = i32x4.splat(0);
    for (let at = 0; at < hiddenBytes; at += 16) sum = addProducts(sum, v128.load(hidden + at), v128.load(weights + at));
    store<i32>(output + 4 * index, (sumOfLanes(sum) >> WEIGHT_BITS) + load<i16>(load<i32>(layer, 12) + 2 * index));
  }
  return load<i32>(output);
}

@inline function sumOfLanes(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

@inline function featuresOf(first: v128, second: v128, third: v128, fourth: v128, zero: v128): v128 {
  return i16x8.max_s(i16x8.add(i16x8.add(first, second), i16x8.add(third, fourth)), zero);
}

/**
 * Scores the first cells of `list` for the side to move, in 1,024ths of a unit of log odds. The position must have been
 * evaluated. The near bonuses are left in `output`, after the channels' weights.
 */
export function scoreMoves(side: i32, stance: i32, count: i32): void {
  const bytes = rowBytes;
  const listEnd = list + 8 * count;
  // First, since baking uses the buffers.
  for (let item = list; item < listEnd; item += 8) prepareCell(load<i32>(item));
  runLayer(stance * LAYERS_PER_STANCE + POLICY_LAYER, frames + ply * frameBytes + headOffset, output, WEIGHT_BITS, i16.MIN_VALUE);
  // The layer gives the mover's view first, and the rows have Black's.
  for (let at = 0, from = side * (bytes >> 1); at < bytes; at += 16, from = from + 16 == bytes ? 0 : from + 16) {
    v128.store(input + at, v128.load(output + from));
  }
  const zero = i16x8.splat(0);
  const cellsStart = cells;
  for (let at = 0; at < bytes; at += BLOCK) {
    const block = rows + at;
    const weights0 = v128.load(input + at), weights1 = v128.load(input + at, 16);
    const weights2 = v128.load(input + at, 32), weights3 = v128.load(input + at, 48);
    const kept = at == 0 ? 0 : -1;
    for (let item = list; item < listEnd; item += 8) {
      const cell = cellsStart + 16 * load<i32>(item);
      const first = block + load<i32>(cell), second = block + load<i32>(cell, 4);
      const third = block + load<i32>(cell, 8), fourth = block + load<i32>(cell, 12);
      let sum = i32x4.dot_i16x8_s(
        weights0, featuresOf(v128.load(first), v128.load(second), v128.load(third), v128.load(fourth), zero));
      sum = addProducts(
        sum, weights1, featuresOf(v128.load(first, 16), v128.load(second, 16), v128.load(third, 16), v128.load(fourth, 16), zero));
      sum = addProducts(
        sum, weights2, featuresOf(v128.load(first, 32), v128.load(second, 32), v128.load(third, 32), v128.load(fourth, 32), zero));
      sum = addProducts(
        sum, weights3, featuresOf(v128.load(first, 48), v128.load(second, 48), v128.load(third, 48), v128.load(fourth, 48), zero));
      store<i32>(item, (load<i32>(item, 4) & kept) + (sumOfLanes(sum) >> 9), 4);
    }
  }
}
