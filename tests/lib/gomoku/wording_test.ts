import assert from "node:assert/strict";
import { parsePoint } from "../../../lib/gomoku/coordinates.ts";
import { withDefaults } from "../../../lib/gomoku/settings.ts";
import {
  banName,
  describeOutcome,
  describeOverline,
  describeRefusal,
  describeSettings,
} from "../../../lib/gomoku/wording.ts";

const refusal = (code, settings = {}) => describeRefusal({ code, point: parsePoint("h8") }, withDefaults(settings));

Deno.test("G-6 a refusal names the point and the cause", () => {
  assert.equal(refusal("off-board", { rows: 5, columns: 7 }), "h8 is off the board, which runs from a1 to g5.");
  assert.equal(refusal("occupied"), "h8 is already taken.");
  assert.equal(refusal("game-over"), "h8 cannot be played: the game is over.");
});

Deno.test("G-4 a ban's name and reason grow with the win length", () => {
  assert.deepEqual([5, 7].map((win) => banName("four-four", { win })), ["four-four", "six-six"]);
  assert.equal(
    refusal("three-three", { win: 7 }),
    "h8 is forbidden, five-five: it makes two open runs of five at once.",
  );
  assert.equal(refusal("four-four"), "h8 is forbidden, four-four: it makes two runs of four at once.");
});

Deno.test("G-5 each renju ban has its own reason", () => {
  assert.match(refusal("overline", { rules: "renju" }), /overline: Black may not make more than five/);
  assert.match(refusal("four-four", { rules: "renju" }), /four-four: .*two fours/);
  assert.match(refusal("three-three", { rules: "renju" }), /three-three: .*two open threes/);
});

Deno.test("G-8 settings, overlines and outcomes are put in a player's words", () => {
  const settings = withDefaults({ rows: 7, columns: 12, win: 4 });
  assert.equal(describeSettings(settings), "7x12, four in a row, house rules");
  assert.match(describeOverline(6, settings), /^6 in a row is an overline: only exactly four wins/);
  assert.deepEqual(["white", "draw"].map(describeOutcome), ["White wins!", "The game is a draw."]);
});

Deno.test("P-5 an engine's 99,99 is given no made-up name", () => {
  const refusal = { code: "off-board", point: { row: -85, column: 99 } };
  assert.equal(
    describeRefusal(refusal, { rows: 15, columns: 15 }),
    "That point is off the board, which runs from a1 to o15.",
  );
});
