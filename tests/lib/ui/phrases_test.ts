import assert from "node:assert/strict";
import { describeForced } from "../../../lib/ui/phrases.ts";

Deno.test("C-3 plies are told as the winner's moves", () => {
  assert.deepEqual([1, 5, -4].map(describeForced), [
    "forced win in 1 move",
    "forced win in 3 moves",
    "forced loss in 2 moves",
  ]);
});
