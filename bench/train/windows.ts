/**
 * What the network sees. A window is the stretch of one line within `radius` of a cell, as a key with two bits for each
 * square, the first square lowest: empty, Black, White or off the board. A cell has four, one for each axis.
 */
import type { Cell } from "../../ai/gomoku/board/grid.ts";
import { MARGIN, type StoneLayer } from "../../ai/gomoku/board/stone_layer.ts";
import type { WordList } from "./word_list.ts";

/** The key with the squares beyond a stone of each color off the board, or its mirror image if that is smaller. */
export function canonicalWindow(key: number, radius: number): number {
  for (const way of [-2, 2]) {
    for (let shift = 2 * radius, seen = 0; shift >= 0 && shift <= 4 * radius; shift += way) {
      if (seen === MARGIN) key |= MARGIN << shift;
      seen |= (key >> shift) & 3;
    }
  }
  let mirrored = 0;
  for (let shift = 0; shift <= 4 * radius; shift += 2) mirrored = (mirrored << 2) | ((key >> shift) & 3);
  return Math.min(key, mirrored);
}

/** Numbers the windows of a batch as they are met. Those that the network cannot tell apart share a number. */
export class WindowNumbers {
  private readonly keys: number[] = [];
  /** By key: the number plus one, or 0. */
  private readonly numbers: Int32Array;

  constructor(readonly radius: number) {
    this.numbers = new Int32Array(2 * 4 ** (2 * radius + 1));
  }

  of(key: number, axis: number): number {
    const { numbers } = this;
    const directed = 2 * key + (axis >> 1);
    if (numbers[directed] === 0) {
      const canonical = 2 * canonicalWindow(key, this.radius) + (axis >> 1);
      numbers[directed] = numbers[canonical] ||= this.keys.push(canonical);
    }
    return numbers[directed] - 1;
  }

  /** Starts again, and returns the keys by number: each doubled, and with 1 more if its window is diagonal. */
  take(): number[] {
    this.numbers.fill(0);
    return this.keys.splice(0);
  }
}

/** The windows of every cell of one board, at `4 * cell + axis`. A stone is `2 * cell + side`. */
export class WindowBoard {
  private readonly keys: Int32Array;
  /** Their numbers. */
  private readonly windows: Int32Array;
  /** Pairs of a place in `windows` and the number that it had; and for each `place`, where its pairs start. */
  private readonly log: number[] = [];
  private readonly placed: { stones: readonly number[]; start: number }[] = [];

  constructor(private readonly layer: StoneLayer, private readonly numbers: WindowNumbers) {
    const { grid: { size, steps }, stones } = layer;
    this.keys = Int32Array.from({ length: 4 * size }, (_, place) => {
      let key = 0;
      for (let offset = numbers.radius; offset >= -numbers.radius; offset--) {
        key = (key << 2) | (stones[(place >> 2) + offset * steps[place & 3]] === MARGIN ? MARGIN : 0);
      }
      return key;
    });
    this.windows = new Int32Array(4 * size);
  }

  /** Numbers the windows of the empty board, as each batch must before it places a stone. */
  begin(): void {
    const { keys, windows, numbers, layer: { stones } } = this;
    for (let place = 0; place < keys.length; place++) {
      if (stones[place >> 2] !== MARGIN) windows[place] = numbers.of(keys[place], place & 3);
    }
  }

  /** Writes a cell's four windows, beginning after this axis and ending with it. */
  write(cell: Cell, target: WordList, lastAxis = 3): void {
    for (let turn = 1; turn <= 4; turn++) target.push(this.windows[4 * cell + ((lastAxis + turn) & 3)]);
  }

  /** Puts stones down. For each window that changes it writes its cell's three others, the old one and the new. */
  place(stones: readonly number[], changes: WordList): void {
    const { keys, windows, log, numbers, numbers: { radius }, layer } = this;
    this.placed.push({ stones, start: log.length });
    for (const stone of stones) this.toggle(stone);
    for (const stone of stones) {
      for (let axis = 0; axis < 4; axis++) {
        for (let offset = -radius; offset <= radius; offset++) {
          const cell = (stone >> 1) + offset * layer.grid.steps[axis];
          if (layer.stones[cell] === MARGIN) continue;
          const place = 4 * cell + axis;
          const window = numbers.of(keys[place], axis);
          if (window === windows[place]) continue;
          log.push(place, windows[place]);
          this.write(cell, changes, axis);
          changes.push(windows[place] = window);
        }
      }
    }
  }

  /** Takes back the last `place`. */
  undo(): void {
    const { log, windows } = this;
    const { stones, start } = this.placed.pop()!;
    for (const stone of stones) this.toggle(stone);
    while (log.length > start) {
      const window = log.pop()!;
      windows[log.pop()!] = window;
    }
  }

  private toggle(stone: number): void {
    const { keys, numbers: { radius }, layer: { grid: { steps } } } = this;
    for (let axis = 0; axis < 4; axis++) {
      for (let square = 0; square <= 2 * radius; square++) {
        keys[4 * ((stone >> 1) + (radius - square) * steps[axis]) + axis] ^= ((stone & 1) + 1) << (2 * square);
      }
    }
  }
}
