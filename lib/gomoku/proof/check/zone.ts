/** Zones, by which the checker covers many replies at once. docs/proof.md argues why they are sound. */
import { DEFENDER, MOST_MISSING, type ProofBoard } from "./board.ts";
import type { Cell } from "../plan.ts";

/**
 * Sets of squares, each within the next. A win with this zone still holds if the defender is given extra stones: no
 * more than there are sets, none of them in the first set, at most one in the second, and so on.
 */
export type Zone = readonly bigint[];

/** It allows no extra stone. */
export const WHOLE_BOARD: Zone = [];

/** Allows extra stones anywhere but on these squares. */
export function keepingClear(squares: bigint): Zone {
  return [squares, squares, squares];
}

/** Allows only what both allow. */
export function both(first: Zone, second: Zone): Zone {
  return first.length <= second.length ? first.map((set, index) => set | second[index]) : both(second, first);
}

/** What a zone still allows after one extra stone outside its first set. */
export function afterExtraStone(zone: Zone): Zone {
  return zone.slice(1);
}

/** Allows no extra stones that leave the defender one short in a window, or that fill one. `squares` stay clear too. */
export function againstFours(board: ProofBoard, squares: bigint): Zone {
  const zone: bigint[] = [];
  for (let missing = 1; missing <= Math.min(MOST_MISSING, board.settings.win - 1); missing++) {
    for (const { bits } of board.lacking(DEFENDER, missing)) squares |= bits;
    if (missing > 1) zone.push(squares);
  }
  return zone;
}

/** The squares on which a zone allows no extra stone. */
export function cellsInside(board: ProofBoard, zone: Zone): readonly Cell[] {
  if (zone.length === 0) return board.cells;
  const digits = zone[0].toString(2);
  const cells: Cell[] = [];
  for (let index = digits.indexOf("1"); index >= 0; index = digits.indexOf("1", index + 1)) {
    cells.push(digits.length - 1 - index);
  }
  return cells;
}
