import assert from "node:assert/strict";
import { drawGamePanel } from "../../../../../lib/features/game/terminal.ts";
import { gameView } from "../../../../../lib/features/game/view/screen.ts";
import { gomoku, played } from "../../../../support/play.ts";
import { blankFrame, rowsOf } from "../../../../support/program.ts";

Deno.test("T-3 the panel shows who is to move, and as many of the latest moves as fit", () => {
  const frame = blankFrame(30, 9);
  drawGamePanel(frame, { x: 0, y: 0, width: 30, height: 9 }, gameView(played(gomoku(), "a1 b2 c3 d4 e5")), {
    viewport: {},
  });
  assert.deepEqual(rowsOf(frame).slice(3).map((row) => row.replace(/ +/g, " ")), [
    "X You",
    "O Bot, level 4 to move",
    "",
    "Moves",
    " 3 c3 4 d4",
    " 5 e5",
  ]);
});
