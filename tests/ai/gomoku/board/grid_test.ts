import assert from "node:assert/strict";
import { Grid } from "../../../../ai/gomoku/board/grid.ts";
import { names } from "../../../support/games.ts";

const grid = new Grid(4, 7, 3);

Deno.test("E-1 a point turns into a cell and back, and a step along an axis reaches its neighbor", () => {
  assert.deepEqual(grid.pointOf(grid.cellAt(3, 6)), { row: 3, column: 6 });
  assert.equal(names(Array.from(grid.steps, (step) => grid.pointOf(grid.cellAt(1, 1) + step))), "a3 b3 c2 c3");
});

Deno.test("E-1 a square of cells stops at the edges", () => {
  const around = (row, column) => names(grid.square(grid.cellAt(row, column), 1).map((cell) => grid.pointOf(cell)));
  assert.deepEqual([around(0, 0), around(3, 6)], ["a1 a2 b1 b2", "f3 f4 g3 g4"]);
});

Deno.test("E-6 distances are in king's moves, and the margin lies beyond the edge", () => {
  assert.equal(grid.distance(grid.cellAt(0, 6), grid.cellAt(3, 1)), 5);
  assert.equal(grid.distance(grid.cellAt(0, 2), grid.cellAt(3, 1)), 3);
  assert.deepEqual([-1, 0, 1, 2, 3, 4].map((row) => grid.toEdge(grid.cellAt(row, 3))), [-1, 0, 1, 1, 0, -1]);
});

Deno.test("E-1 the rim has each of its cells once, however wide it is", () => {
  for (const width of [1, 3, 4, 7]) {
    const visited = [];
    grid.forEachInRim(width, (cell) => visited.push(cell));
    const cells = Array.from({ length: grid.size }, (_, cell) => cell);
    assert.deepEqual(visited, cells.filter((cell) => grid.toEdge(cell) < width - grid.margin));
  }
});
