import assert from "node:assert/strict";
import { startWalk } from "../../../../../lib/features/review/model/walk.ts";
import { drawReviewPanel } from "../../../../../lib/features/review/terminal.ts";
import { reviewView } from "../../../../../lib/features/review/view/screen.ts";
import { reviewWithMistake } from "../../../../support/play.ts";
import { blankFrame, rowsOf } from "../../../../support/program.ts";

async function drawn(header, goTo) {
  const review = await reviewWithMistake(header);
  const frame = blankFrame(30, 20);
  drawReviewPanel(frame, { x: 0, y: 0, width: 30, height: 20 }, reviewView({ walk: startWalk(review) }).panel, goTo);
  return frame;
}

Deno.test("T-7 a click on the graph or on a marked move goes there", async () => {
  const counts = [];
  const frame = await drawn({}, (count) => counts.push(count));
  for (const [x, y] of [[0, 6], [28, 6], [5, rowsOf(frame).findIndex((row) => /3 a1 +Mistake/.test(row))]]) {
    frame.click(x, y);
  }
  assert.deepEqual(counts, [0, 4, 3]);
});

Deno.test("T-4 a long name in wide characters stops short of the chance", async () => {
  assert.equal(rowsOf(await drawn({ names: { black: "山".repeat(30) } }))[2], `X  ${"山".repeat(10)}   30%`);
});
