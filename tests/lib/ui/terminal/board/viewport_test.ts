import assert from "node:assert/strict";
import { Viewport } from "../../../../../lib/ui/terminal/board/viewport.ts";

function middleOfLargeBoard() {
  const viewport = new Viewport({ rows: 100, columns: 100 });
  viewport.resize(10, 10, { row: 50, column: 50 });
  return viewport;
}

Deno.test("T-8 a view scrolls as little as it must for a near point, and centers a far one", () => {
  const firstRowAfter = (row) => {
    const viewport = middleOfLargeBoard();
    viewport.follow({ row, column: 50 });
    return viewport.row;
  };
  assert.deepEqual([52, 53, 80, 99].map(firstRowAfter), [45, 46, 75, 90]);
});

Deno.test("T-8 the nearest point in view is on its edge", () => {
  assert.deepEqual(middleOfLargeBoard().nearest({ row: 0, column: 99 }), { row: 45, column: 54 });
});
