/**
 * What the network sees. A window is the stretch of one line within `radius` of a cell, as a key with two bits for each
 * square, the first square lowest: empty, Black, White or off the board. A cell has four, one for each axis.
 */
import type { Cell } from "../../ai/gomoku/board/grid.ts";
import type { StoneLayer } from "../../ai/gomoku/board/stone_layer.ts";

export function windowAt({ stones, grid }: StoneLayer, cell: Cell, axis: number, radius: number): number {
  let key = 0;
  for (let offset = radius; offset >= -radius; offset--) key = (key << 2) | stones[cell + offset * grid.steps[axis]];
  return key;
}

/** The window as it would be on an empty board. */
export function withoutStones(key: number): number {
  return 3 * (key & (key >> 1) & 0x5555_5555);
}
