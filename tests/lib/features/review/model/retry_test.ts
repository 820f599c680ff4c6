import assert from "node:assert/strict";
import { gradeOf, knownChanceOf } from "../../../../../lib/features/review/model/retry.ts";
import { points } from "../../../../support/games.ts";

const [played, advised, other] = points("a1 j10 c3");
const reviewed = (chanceBefore, chanceAfter) => ({
  move: played,
  line: [advised],
  marks: [],
  chanceBefore,
  chanceAfter,
});
const grades = (move, chances, point = other) => chances.map((chance) => gradeOf(move, point, chance));

Deno.test("T-7 a try is graded against both the move played and the best", () => {
  assert.deepEqual(grades(reviewed(0.6, 0.3), [0.55, 0.45, 0.33, 0.1]), ["best", "better", "poor", "poor"]);
});

Deno.test("T-7 where the move played was as good as any, an equal try is not praised", () => {
  assert.deepEqual(grades(reviewed(0.5, 0.5), [0.52, 0.3]), ["level", "poor"]);
  assert.deepEqual(grades(reviewed(1, 1), [1]), ["level"]);
});

Deno.test("T-7 in a position that is lost, or all but lost, no move is praised", () => {
  for (const point of [advised, other]) {
    assert.deepEqual(grades(reviewed(0, 0), [0.4], point), ["lost"]);
    assert.deepEqual(grades(reviewed(0.001, 0), [0.001, 0], point), ["level", "level"]);
  }
});

Deno.test("T-7 a try that keeps the game alive beats a forced loss, and one that misses a forced win is not the best", () => {
  assert.deepEqual(grades(reviewed(0.05, 0), [0.04, 0]), ["best", "poor"]);
  assert.deepEqual(grades(reviewed(1, 0.5), [0.95]), ["better"]);
});

Deno.test("T-7 only what the review has proved, or the move played, is spared a search", () => {
  const known = (move) => [played, advised, other].map((point) => knownChanceOf(move, point));
  assert.deepEqual(known(reviewed(0.6, 0.3)), [0.3, undefined, undefined]);
  assert.deepEqual([known(reviewed(1, 0.3)), known(reviewed(0, 0))], [[0.3, 1, undefined], [0, 0, 0]]);
});
