import assert from "node:assert/strict";
import { CellSet } from "../../../../ai/gomoku/board/cell_set.ts";

Deno.test("E-2 a set of cells holds each once, in order, and nothing after it is cleared", () => {
  const set = new CellSet(10);
  for (const cell of [7, 3, 7]) set.add(cell);
  assert.deepEqual([set.cells.slice(0, set.count), set.has(3), set.has(4)], [[7, 3], true, false]);
  set.clear();
  assert.deepEqual([set.count, set.has(3), set.has(7)], [0, false, false]);
});
