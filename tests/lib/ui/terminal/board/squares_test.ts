import assert from "node:assert/strict";
import { drawSquare } from "../../../../../lib/ui/terminal/board/squares.ts";
import { STONE_SETS } from "../../../../../lib/ui/terminal/style.ts";
import { blankFrame, rowsOf } from "../../../../support/program.ts";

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

Deno.test("T-3 every mark looks unlike every other, at each scale, with any stones, and without color", () => {
  const stone = (more) => ({ square: "black", ...more });
  const threats = ["own", "opponent"].flatMap((whose) =>
    [true, false].map((isUrgent) => ({ threat: { whose, isUrgent } }))
  );
  const marks = [
    ...[{}, { isStar: true }, { isBanned: true }, { highlight: "hint" }, { highlight: "offer" }, ...threats],
    ...[{}, { square: "white" }, { highlight: "lastMove" }, { highlight: "winning" }].map(stone),
  ];
  const squares = [...marks, { hasCursor: true }, stone({ hasCursor: true }), { isBanned: true, hasCursor: true }];
  const looks = [{}, { hasColor: true }, { hasColor: true, isAscii: true }].concat(
    Object.keys(STONE_SETS).map((stones) => ({ hasColor: true, isNarrow: true, stones })),
  );
  for (const look of looks) {
    for (const scale of [1, 2, 3]) {
      const pictures = squares.map((square) => {
        const frame = blankFrame(2 * scale, scale, look);
        drawSquare(frame, 0, 0, scale, { square: "empty", ...square });
        assert(!frame.characters.includes("?"));
        return [frame.characters, frame.styles].join();
      });
      assert.equal(new Set(pictures).size, squares.length, JSON.stringify({ look, scale }));
    }
  }
});
