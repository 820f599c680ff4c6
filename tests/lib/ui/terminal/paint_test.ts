import assert from "node:assert/strict";
import { stripVTControlCharacters } from "node:util";
import { paint } from "../../../../lib/ui/terminal/paint.ts";
import { blankFrame } from "../../../support/program.ts";

function frameOf(...rows) {
  const frame = blankFrame(3, rows.length);
  rows.forEach((text, y) => frame.text(0, y, text));
  return frame;
}

Deno.test("T-8 a repaint writes only what changed, and always the last row", () => {
  const output = paint(frameOf("aXc", "def"), frameOf("abc", "def"));
  assert.equal(stripVTControlCharacters(output), "Xdef");
  assert(output.startsWith("\x1b[1;2H"));
});

Deno.test("T-8 after a change of size, everything is drawn", () => {
  assert.equal(stripVTControlCharacters(paint(frameOf("abc", "def"), frameOf("abc"))), "abcdef");
});
