import assert from "node:assert/strict";
import { aligned, textWidth, wrapped } from "../../../../lib/ui/line/columns.ts";

Deno.test("T-4 a wide character takes two columns, and a combining mark none", () => {
  assert.deepEqual(["abc", "山田", "\u{20bb7}", "ｶﾅ", "e\u0301", "q\u0301"].map(textWidth), [3, 4, 2, 2, 1, 1]);
});

Deno.test("T-4 tables and wrapping count columns, not characters", () => {
  assert.deepEqual(aligned([["山田", "1"], ["abc", "10"]], "lr"), ["山田   1", "abc   10"]);
  assert.deepEqual(wrapped("山田 太郎 a bc", 7), ["山田", "太郎 a", "bc"]);
});

Deno.test("D-9 a line is never broken among the faces of a keep", () => {
  assert.deepEqual(wrapped("from 1 2 3 6 1, keeping 1 1 was 1 time in 9", 13), [
    "from",
    "1 2 3 6 1,",
    "keeping 1 1",
    "was 1 time in",
    "9",
  ]);
});
