import assert from "node:assert/strict";
import { parsePoint } from "../../../../lib/gomoku/coordinates.ts";
import { diagram } from "../../../../lib/ui/line/diagram.ts";
import { after } from "../../../support/games.ts";

Deno.test("L-1 a board is printed with row 1 at the bottom, and the last move in parentheses", () => {
  assert.deepEqual(diagram(after("a1 c2", { rows: 3, columns: 4, win: 3 })), [
    "  a b c d",
    "3 . . . . 3",
    "2 . .(O). 2",
    "1 X . . . 1",
    "  a b c d",
  ]);
});

Deno.test("L-1 of a large board, the part round the play or round a given point is printed", () => {
  const game = after("all1000", { rows: 1000, columns: 1000 });
  assert.deepEqual([diagram(game)[0], diagram(game, parsePoint("a1"))[0]], [
    "Showing akt982 to all1000 of 1000x1000.",
    "Showing a1 to s19 of 1000x1000.",
  ]);
});
