import assert from "node:assert/strict";
import { pageScreen } from "../../../../lib/ui/terminal/page_screen.ts";
import { blankFrame, rowsOf } from "../../../support/program.ts";

Deno.test("T-6 a long page scrolls, and stops at its end", () => {
  const screen = pageScreen({}, { title: "Title", blocks: Array.from({ length: 30 }, (_, index) => `line ${index}`) });
  const firstLineAfter = (key) => {
    const frame = blankFrame();
    screen.key(key);
    screen.draw(frame);
    return rowsOf(frame)[1].trim();
  };
  assert.deepEqual(["k", "j", "page-down", "k"].map(firstLineAfter), ["line 0", "line 1", "line 8", "line 7"]);
});
