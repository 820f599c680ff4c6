import assert from "node:assert/strict";
import { lineRulesFor } from "../../../../ai/gomoku/board/line_rules.ts";
import {
  BROKEN_FOUR,
  classifyLine,
  CLOSED_ONE,
  CLOSED_THREE,
  CLOSED_TWO,
  countBits,
  DEAD,
  FIVE_IN_LINE,
  FOUL,
  hasThreeOrBetter,
  OPEN_FOUR,
  OPEN_ONE,
  OPEN_THREE,
  OPEN_TWO,
  SHAPE_COUNT,
  SOLID_FOUR,
  SOLID_THREE,
  WIDE_TWO,
  WIDEST_TWO,
  winningGaps,
} from "../../../../ai/gomoku/board/shapes.ts";

/** Black's rules and masks for a line in which `*` is the cell to play on. */
function lineOf(rules, picture, win = 5) {
  const [black] = lineRulesFor({ rules, win });
  const maskOf = (letter) =>
    [...picture].reduce((mask, square, index) => {
      return square === letter ? mask | 1 << (index - picture.indexOf("*") + black.reach) : mask;
    }, 0);
  return [black, maskOf("X"), maskOf("O")];
}

const shapeOf = (...line) => classifyLine(...lineOf(...line));

Deno.test("E-1 a line is named for what a stone would make of it", () => {
  const shapes = {
    "O.*X.O": DEAD,
    "O*": CLOSED_ONE,
    "*": OPEN_ONE,
    "OX*": CLOSED_TWO,
    "X..*": OPEN_TWO,
    "X.*": WIDE_TWO,
    "X*": WIDEST_TWO,
    "OXX*": CLOSED_THREE,
    "XX.*": OPEN_THREE,
    "XX*": SOLID_THREE,
    "XXX.*": BROKEN_FOUR,
    "OXXX*": SOLID_FOUR,
    "XXX*": OPEN_FOUR,
    "XX*XX": FIVE_IN_LINE,
  };
  for (const [picture, shape] of Object.entries(shapes)) assert.equal(shapeOf("freestyle", picture), shape, picture);
});

Deno.test("E-1 six in a row is a five, nothing or a foul, as the rules say", () => {
  const shapes = ["freestyle", "standard", "renju"].map((rules) => shapeOf(rules, "XXX*XX"));
  assert.deepEqual(shapes, [FIVE_IN_LINE, DEAD, FOUL]);
});

Deno.test("E-1 two fours on one line win, but in renju are a foul", () => {
  assert.deepEqual(["standard", "renju"].map((rules) => shapeOf(rules, "X.X*X.X")), [OPEN_FOUR, FOUL]);
});

Deno.test("E-1 a four is one stone short of a win at any win length", () => {
  for (const win of [3, 6, 15]) assert.equal(shapeOf("standard", `${"X".repeat(win - 2)}*`, win), OPEN_FOUR);
});

Deno.test("E-1 an end that would make an overline does not count where overlines do not win", () => {
  const ends = ["freestyle", "standard"].map((rules) => countBits(winningGaps(...lineOf(rules, "X.X*XX"))));
  assert.deepEqual(ends, [2, 1]);
});

Deno.test("E-1 a three or better is noticed on each of the four axes", () => {
  for (let shape = 0; shape < SHAPE_COUNT; shape++) {
    for (const bits of [0, 4, 8, 12]) assert.equal(hasThreeOrBetter(shape << bits), shape >= CLOSED_THREE);
  }
});
