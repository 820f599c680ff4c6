import assert from "node:assert/strict";
import { combinationOf, getScore } from "../../../lib/anitroc/scoring.ts";

Deno.test("D-1 the 7,776 rolls fall on each score as often as counting says", () => {
  const counts = {};
  for (let roll = 0; roll < 6 ** 5; roll++) {
    const score = getScore(Object.freeze([...roll.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1)));
    counts[score] = (counts[score] ?? 0) + 1;
  }
  assert.deepEqual(counts, { 200: 6, 100: 150, 50: 240, 40: 300, 30: 1200, 20: 960, 10: 1800, 0: 3120 });
});

Deno.test("D-1 a small straight may have a stray die, but no gap", () => {
  const names = [[1, 2, 3, 3, 4], [6, 1, 3, 5, 4], [1, 2, 3, 5, 6]].map((dice) => combinationOf(dice).name);
  assert.deepEqual(names, ["Small straight", "Small straight", "Strike"]);
});

Deno.test("D-1 dice that cannot exist are refused", () => {
  for (const dice of [[], [1, 2, 3, 4], [1, 2, 3, 4, 5, 6], [0, 2, 3, 4, 5], [1, 2, 3, 4, 7], [1, 2, 3, 4, 1.5]]) {
    assert.throws(() => getScore(dice), RangeError);
  }
});
