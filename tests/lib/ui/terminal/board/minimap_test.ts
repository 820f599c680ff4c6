import assert from "node:assert/strict";
import { formatPoint } from "../../../../../lib/gomoku/coordinates.ts";
import { BoardView } from "../../../../../lib/ui/terminal/board/view.ts";
import { drawMinimap, MINIMAP_HEIGHT } from "../../../../../lib/ui/terminal/board/minimap.ts";
import { after } from "../../../../support/games.ts";
import { blankFrame, rowsOf } from "../../../../support/program.ts";

Deno.test("T-8 the map says what is in view, and a click on a stone in it goes there", () => {
  const game = after("a1 cv100", { rows: 100, columns: 100 });
  const [frame, view] = [blankFrame(), new BoardView(game, assert.fail)];
  view.viewport.resize(10, 10, view.cursor);
  drawMinimap(frame, 0, 0, game, view);
  assert.match(rowsOf(frame).join("\n"), /^\.{11}o +Showing\n.* cm91\n.* to cv100\n/);
  frame.click(0, MINIMAP_HEIGHT - 1);
  assert.equal(formatPoint(view.cursor), "a1");
});
