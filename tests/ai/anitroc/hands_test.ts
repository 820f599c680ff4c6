import assert from "node:assert/strict";
import { allHands, keepsOf, setOf } from "../../../ai/anitroc/hands.ts";
import { COMBINATIONS, getScore } from "../../../lib/anitroc/scoring.ts";

const { faces, firstHand, row } = allHands();

Deno.test("D-4 there are 462 sets of dice, each with one number in any order, and the last 252 are hands", () => {
  assert.deepEqual([faces.length, faces.length - firstHand], [462, 252]);
  faces.forEach((dice, set) =>
    assert.deepEqual([setOf(dice.toReversed()), dice.length === 5], [set, set >= firstHand])
  );
});

Deno.test("D-1 each hand knows its row of the score table", () => {
  for (let hand = firstHand; hand < faces.length; hand++) {
    assert.equal(COMBINATIONS[row[hand]].points, getScore(faces[hand]));
  }
});

Deno.test("D-4 a hand's keeps are its distinct subsets, the largest first", () => {
  const keeps = (dice) => keepsOf(setOf(dice)).map((set) => faces[set].join(""));
  assert.deepEqual(keeps([6, 6, 6, 6, 6]), ["66666", "6666", "666", "66", "6", ""]);
  assert.deepEqual([keeps([2, 2, 5, 5, 5]).length, keeps([1, 2, 3, 4, 5]).length], [3 * 4, 2 ** 5]);
});
