import assert from "node:assert/strict";
import { drawFooter } from "../../../../lib/ui/terminal/widgets.ts";
import { blankFrame, rowsOf } from "../../../support/program.ts";

const KEYS = [["Enter", "one"], ["b", "two"], ["?", "help"], ["q", "quit"]];

Deno.test("T-8 a narrow footer keeps its last two keys, and wraps its message", () => {
  const frame = blankFrame(28, 8);
  drawFooter(frame, {}, { text: "a message that is too long for one row" }, KEYS);
  assert.deepEqual(rowsOf(frame).slice(-3), [
    " a message that is too long",
    " for one row",
    " Enter one  ? help  q quit",
  ]);
});

Deno.test("T-8 a click on a key in the footer presses it", () => {
  const [frame, pressed] = [blankFrame(), []];
  drawFooter(frame, { clickKey: (key) => pressed.push(key) }, undefined, KEYS);
  for (const x of [1, 12]) frame.click(x, 23);
  assert.deepEqual(pressed, ["enter", "b"]);
});
