import assert from "node:assert/strict";
import { Grid } from "../../../../ai/gomoku/board/grid.ts";
import { groupsOf } from "../../../../ai/gomoku/regions/groups.ts";
import { Random } from "../../../../lib/random.ts";
import { names, points } from "../../../support/games.ts";

const grid = new Grid(60, 60, 4);

Deno.test("E-6 cells are grouped by chains of neighbors, in whatever order they come", () => {
  const groups = groupsOf(grid, points("a1 k1 z30 f6 q1"), ({ row, column }) => [grid.cellAt(row, column)], 5);
  assert.deepEqual(groups.map(names).sort(), ["a1 f6 k1", "q1", "z30"]);
});

Deno.test("E-6 two cells are together exactly when they are near enough, wherever they lie", () => {
  const random = new Random(6);
  for (let trial = 0; trial < 500; trial++) {
    const cells = [0, 1].map(() => grid.cellAt(random.below(16), random.below(16)));
    assert.equal(groupsOf(grid, cells, (cell) => [cell], 5).length, grid.distance(...cells) <= 5 ? 1 : 2);
  }
});
