import assert from "node:assert/strict";
import { drawSquare } from "../../../../lib/tui/gomoku/squares.ts";
import { blankFrame, rowsOf } from "../../../support/program.ts";

function drawn(look, scale = 1) {
  const frame = blankFrame(2 * scale, scale);
  drawSquare(frame, 0, 0, scale, { square: "empty", ...look });
  return rowsOf(frame).join("").trim();
}

Deno.test("T-3 without color, each state of a square is a letter or a sign", () => {
  const looks = [{}, { hasCursor: true }, { isBanned: true }, { highlight: "hint" }, {
    square: "black",
    highlight: "winning",
  }, { square: "white", highlight: "lastMove" }];
  assert.deepEqual(looks.map((look) => drawn(look)), [".", "[]", "#", "**", "X*", "O<"]);
});

Deno.test("T-3 a small square shows the last two digits of a stone's number, and a larger one all", () => {
  assert.deepEqual([1, 2].map((scale) => drawn({ square: "black", number: 123 }, scale)), ["23", "123"]);
});
