import type { Cell, Grid } from "../board/grid.ts";

/** Splits items into groups, so that items with cells at most `distance` apart are together. Linear in the cells. */
export function groupsOf<Item>(
  grid: Grid,
  items: readonly Item[],
  cellsOf: (item: Item) => Iterable<Cell>,
  distance: number,
): Item[][] {
  const leaders = items.map((_, index) => index);
  const leaderOf = (index: number): number => {
    while (leaders[index] !== index) index = leaders[index] = leaders[leaders[index]];
    return index;
  };

  // Cells within the distance lie in the same block of that size, or in neighboring blocks.
  const blocks = new Map<number, { cell: Cell; owner: number }[]>();
  const around = [-1, 0, 1].flatMap((rows) => [-1, 0, 1].map((columns) => rows * grid.stride + columns));
  items.forEach((item, owner) => {
    for (const cell of cellsOf(item)) {
      const block = Math.floor(cell / grid.stride / distance) * grid.stride + Math.floor(cell % grid.stride / distance);
      for (const offset of around) {
        for (const other of blocks.get(block + offset) ?? []) {
          if (other.owner !== owner && grid.distance(cell, other.cell) <= distance) {
            leaders[leaderOf(other.owner)] = leaderOf(owner);
          }
        }
      }
      if (!blocks.get(block)?.push({ cell, owner })) blocks.set(block, [{ cell, owner }]);
    }
  });
  // Node 20 has no `Map.groupBy`.
  const groups = new Map<number, Item[]>();
  items.forEach((item, index) => {
    const leader = leaderOf(index);
    if (!groups.has(leader)) groups.set(leader, []);
    groups.get(leader)!.push(item);
  });
  return [...groups.values()];
}
