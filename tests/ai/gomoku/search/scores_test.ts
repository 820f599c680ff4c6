import assert from "node:assert/strict";
import { chanceOf, DECISIVE, INFINITE, SCORE_UNIT, scoreOfResult } from "../../../../ai/gomoku/search/scores.ts";
import { MAX_PLY } from "../../../../ai/gomoku/threats/threat_lists.ts";

Deno.test("E-11 a faster win and a slower loss score higher, and all of them are decisive", () => {
  const scores = [-2, -MAX_PLY, MAX_PLY, 3, 1].map((plies) => scoreOfResult(plies, 0));
  assert.deepEqual(scores, scores.toSorted((first, second) => first - second));
  assert(scores.every((score) => Math.abs(score) >= DECISIVE && Math.abs(score) < INFINITE));
});

Deno.test("E-11 a win has one score all along its line", () => {
  assert.deepEqual([-scoreOfResult(-4, 1), scoreOfResult(3, 2)], [scoreOfResult(5, 0), scoreOfResult(5, 0)]);
});

Deno.test("E-11 a score is the log odds of winning", () => {
  const chances = [-1, 0, 1].map((sign) => chanceOf(sign * SCORE_UNIT * Math.log(3)).toFixed(3));
  assert.deepEqual(chances, ["0.250", "0.500", "0.750"]);
});
