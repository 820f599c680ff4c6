import assert from "node:assert/strict";
import { BitPlanes } from "../../../../ai/gomoku/board/bit_planes.ts";
import { Grid } from "../../../../ai/gomoku/board/grid.ts";
import { Random } from "../../../../lib/random.ts";
import { BLACK, WHITE } from "../../../support/engine.ts";

const grid = new Grid(6, 9, 4);

Deno.test("E-1 one read gives a side's stones along any axis, and the margin counts for both sides", () => {
  const random = new Random(1);
  const planes = new BitPlanes(grid);
  const cells = grid.square(grid.cellAt(0, 0), 9);
  const owners = new Map(cells.map((cell) => [cell, random.pick([BLACK, WHITE, null])]));
  for (const [cell, side] of owners) if (side !== null) planes.toggleStone(cell, side);
  for (const cell of cells) {
    grid.steps.forEach((step, axis) => {
      for (const side of [BLACK, WHITE]) {
        const line = [4, 3, 2, 1, 0, -1, -2, -3, -4].map((distance) => owners.get(cell + distance * step));
        const bits = line.map((owner) => Number(owner === side || owner === undefined)).join("");
        assert.equal(planes.read(planes.bitOf(axis, cell) - 4, side) & 0x1ff, parseInt(bits, 2));
      }
    });
  }
});
