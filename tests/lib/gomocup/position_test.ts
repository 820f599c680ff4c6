import assert from "node:assert/strict";
import { ProtocolPosition } from "../../../lib/gomocup/position.ts";
import { assertFails } from "../../support/assertions.ts";

const empty = new ProtocolPosition({ rows: 6, columns: 9 });
const RULES = { rules: "freestyle", win: 3 };
const colorsOf = (lines) => {
  const { stones, turn } = empty.fromBoard(lines);
  return `${stones.map(({ color }) => color).join(" ")}, then ${turn}`;
};

Deno.test("P-1 the counts of a BOARD's stones tell the engine's color, in whatever order they come", () => {
  assert.equal(colorsOf(["0,0,2", "1,1,1"]), "white black, then black");
  assert.equal(colorsOf(["0,0,1", "1,1,2", "2,2,2"]), "white black black, then white");
});

Deno.test("P-1 where the counts fit no game, the first stone is Black's", () => {
  assert.equal(colorsOf(["0,0,1"]), "black, then black");
  assert.equal(colorsOf(["0,0,2", "1,1,2"]), "black black, then white");
});

Deno.test("P-1 taking a stone back gives its color the turn", () => {
  const [first, second] = ["0,0", "8,5"].map((text) => empty.point(text));
  assert.deepEqual(empty.with(first).with(second).without(second), empty.with(first));
});

Deno.test("P-2 a point just off each edge is refused", () => {
  for (const text of ["-1,0", "0,-1", "9,0", "0,6"]) assertFails(() => empty.point(text), /off the board.*0,0 to 8,5/);
});

Deno.test("P-2 stones that clash, a finished game and impossible settings make no game", () => {
  assertFails(() => empty.fromBoard(["1,1,1", "1,1,2"]), /1,1 is already taken/);
  assertFails(() => empty.fromBoard(["0,0,2", "1,0,2", "2,0,2"]).toGame(RULES), /game is over/);
  assertFails(() => empty.toGame({ ...RULES, win: 10 }), /does not fit/);
});
