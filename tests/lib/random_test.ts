import assert from "node:assert/strict";
import { Random } from "../../lib/random.ts";
import { assertNear } from "../support/assertions.ts";

const draws = (count, draw) => Array.from({ length: count }, draw);

Deno.test("D-3 the sequence is that of xoshiro128**, less each word's two lowest bits", () => {
  const random = new Random([1, 2, 3, 4]);
  const words = [11520, 0, 5927040, 70819200, 2031721883, 1637235492];
  assert.deepEqual(draws(6, () => random.below(1 << 30)), words.map((word) => word >>> 2));
});

Deno.test("S-5 a seed gives the state that saved games were made with", () => {
  assert.deepEqual(new Random(1).state, [1580013426, 350525680, 3524174333, 3011703609]);
});

Deno.test("D-3 a sequence goes on from its saved state", () => {
  const random = new Random(9);
  random.below(6);
  const copy = new Random(random.state);
  assert.deepEqual(draws(9, () => copy.below(6)), draws(9, () => random.below(6)));
});

Deno.test("D-3 draws have no modulo bias", () => {
  const random = new Random(1);
  // With this bound a plain remainder would fall in the lowest third half of the time.
  assertNear(draws(30_000, () => random.below(3 << 28)).filter((draw) => draw < 1 << 28).length, 10_000, 350);
});

Deno.test("D-3 fractions and picks cover their whole range, and no more", () => {
  const random = new Random(2);
  assert.deepEqual(new Set(draws(200, () => Math.floor(4 * random.fraction()))), new Set([0, 1, 2, 3]));
  assert.deepEqual(new Set(draws(200, () => random.pick(["a", "b", "c"]))), new Set(["a", "b", "c"]));
});
