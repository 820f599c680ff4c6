import assert from "node:assert/strict";
import { FoursTable } from "../../../../ai/gomoku/threats/fours_table.ts";

Deno.test("E-5 a failure is kept for its own position alone, until the table is cleared", () => {
  const table = new FoursTable(1024);
  table.store(1, 2, 7);
  assert.deepEqual([table.probe(1, 2), table.probe(1, 3), table.probe(1 + 2 ** 20, 2)], [7, 0, 0]);
  table.clear();
  assert.equal(table.probe(1, 2), 0);
});
