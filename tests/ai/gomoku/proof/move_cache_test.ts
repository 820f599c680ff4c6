import assert from "node:assert/strict";
import { MoveCache } from "../../../../ai/gomoku/proof/move_cache.ts";

Deno.test("E-4 cached moves come back with their note, for their own position alone", () => {
  const cache = new MoveCache(1024);
  cache.write(1, 2, 9, [0, 5, 6, 7], 1, 4);
  const target = [8];
  assert.deepEqual([cache.read(1, 2, target, 1), target, cache.note], [4, [8, 5, 6, 7], 9]);
  assert.deepEqual([cache.read(1, 3, target, 0), cache.read(1 + 2 ** 20, 2, target, 0)], [-1, -1]);
});

Deno.test("E-4 a full cache starts afresh, and does not keep a list that is larger than itself", () => {
  const cache = new MoveCache(1024);
  [200, 200, 300].forEach((length, hash) => cache.write(hash, 1, 0, new Array(length).fill(7), 0, length));
  cache.write(3, 1, 0, [7], 0, 1);
  assert.deepEqual([0, 1, 2, 3].map((hash) => cache.read(hash, 1, [], 0)), [-1, -1, -1, 1]);
});
