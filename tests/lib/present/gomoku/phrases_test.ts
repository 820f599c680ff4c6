import assert from "node:assert/strict";
import { describeFileResult, describeForced } from "../../../../lib/present/gomoku/phrases.ts";

Deno.test("C-3 plies are told as the winner's moves", () => {
  assert.deepEqual([1, 5, -4].map(describeForced), [
    "forced win in 1 move",
    "forced win in 3 moves",
    "forced loss in 2 moves",
  ]);
});

Deno.test("L-1 a written file is named safely, with what it replaced and what it could not hold", () => {
  assert.equal(
    describeFileResult({ kind: "written", path: "a\x1b.psq", replaced: true, warnings: ["No rules."] }),
    "Saved to a.psq, replacing the old file. No rules.",
  );
});
