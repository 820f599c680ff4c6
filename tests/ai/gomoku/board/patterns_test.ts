import assert from "node:assert/strict";
import { allPatterns, byCode, sumTerms, TERM_COUNT } from "../../../../ai/gomoku/board/patterns.ts";
import { OPEN_THREE } from "../../../../ai/gomoku/board/shapes.ts";

const { shapes, ofCode } = allPatterns();

Deno.test("E-1 a code's pattern is its four shapes, strongest first, whichever axes they lie on", () => {
  const table = byCode(new Int32Array(1 << 16), shapes.map((_, pattern) => pattern));
  for (let code = 0; code < ofCode.length; code++) {
    const sorted = [0, 4, 8, 12].map((bits) => (code >> bits) & 15).sort((first, second) => second - first);
    assert.equal(shapes[table[code]].join(), sorted.join());
  }
});

Deno.test("E-15 a pattern weighs the sum of its terms, one of which goes with each of its shapes", () => {
  const onlyOpenThrees = Array.from({ length: TERM_COUNT }, (_, term) => term === OPEN_THREE ? 10 : 0);
  const expected = shapes.map((pattern) => 10 * pattern.filter((shape) => shape === OPEN_THREE).length);
  assert.deepEqual([...sumTerms(onlyOpenThrees)], expected);
  assert.deepEqual(new Set(sumTerms(new Array(TERM_COUNT).fill(1))), new Set([4 + 6 + 1]));
});
