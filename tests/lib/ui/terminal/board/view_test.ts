import assert from "node:assert/strict";
import { formatPoint } from "../../../../../lib/gomoku/coordinates.ts";
import { BoardView } from "../../../../../lib/ui/terminal/board/view.ts";
import { after } from "../../../../support/games.ts";
import { blankFrame } from "../../../../support/program.ts";

Deno.test("T-8 at every scale, a click picks the square that is drawn there", () => {
  for (const side of [5, 9, 19, 300]) {
    const game = after("b4", { rows: side, columns: side });
    const [frame, picked] = [blankFrame(), []];
    new BoardView(game, (point) => picked.push(formatPoint(point))).draw(frame, { game });
    const stone = frame.characters.indexOf("X");
    frame.click(stone % 80, Math.floor(stone / 80));
    assert.deepEqual(picked, ["b4"]);
  }
});

Deno.test("T-2 the cursor starts on the last stone, and stops at the edge", () => {
  const view = new BoardView(after("b1"), assert.fail);
  view.draw(blankFrame(), { game: after("b1") });
  for (const key of ["left", "h", "down", "k"]) view.key(key);
  assert.equal(formatPoint(view.cursor), "a2");
});
