import assert from "node:assert/strict";
import { ScoreSummary } from "../../../../../lib/features/dice/model/score_summary.ts";
import { assertNear } from "../../../../support/assertions.ts";

Deno.test("C-4 a summary has the mean and its standard error, and puts a huge score in the last bin", () => {
  const summary = new ScoreSummary(100);
  for (const score of [10, 30, 1010]) summary.add(score);
  assert.deepEqual([summary.mean, summary.binWidth, summary.bins.join("")], [350, 20, "11000000000001"]);
  assertNear(summary.standardError, Math.sqrt((340 ** 2 + 320 ** 2 + 660 ** 2) / 2 / 3));
});
