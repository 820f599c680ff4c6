import assert from "node:assert/strict";
import { countSolved, nextUnsolved, PUZZLES } from "../../../../lib/play/gomoku/puzzle_list.ts";

const ids = (...indexes) => new Set(indexes.map((index) => PUZZLES.at(index).id));

Deno.test("V-2 there are at least a hundred puzzles, each with an id of its own", () => {
  assert(PUZZLES.length >= 100);
  assert.equal(ids(...PUZZLES.keys()).size, PUZZLES.length);
});

Deno.test("V-3 the next puzzle skips the solved ones and goes round", () => {
  assert.deepEqual([nextUnsolved(ids()), nextUnsolved(ids(0, 1)), nextUnsolved(ids(0, -1), PUZZLES.length - 2)], [
    0,
    2,
    1,
  ]);
  assert.equal(nextUnsolved(ids(...PUZZLES.keys()), 4), 5);
});

Deno.test("V-3 a solved puzzle that is no longer listed does not count", () => {
  assert.equal(countSolved(ids(3).add("gone")), 1);
});
