import assert from "node:assert/strict";
import { contrastChances, describeFrequency } from "../../../../../lib/features/dice/view/chances.ts";

Deno.test("D-9 a chance is one time in so many where that is close, and else a percentage", () => {
  assert.deepEqual([0, 1 / 9, 0.0251, 0.4, 0.999, 1].map(describeFrequency), [
    "never",
    "1 time in 9",
    "1 time in 40",
    "40% of the time",
    ">99% of the time",
    "every time",
  ]);
});

Deno.test("D-9 two chances are said in one style, which tells them apart without stretching the gap", () => {
  assert.deepEqual([[1 / 9, 1 / 40], [0.4, 0.1], [0.104, 0.106], [0.3, 0.3]].map((pair) => contrastChances(...pair)), [
    ["1 time in 9", "1 time in 40"],
    ["40% of the time", "10% of the time"],
    ["10.4% of the time", "10.6% of the time"],
    undefined,
  ]);
});
