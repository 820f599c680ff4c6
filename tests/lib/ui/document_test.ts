import assert from "node:assert/strict";
import { plot } from "../../../lib/ui/document.ts";
import { formatPercent } from "../../../lib/text.ts";

Deno.test("D-7 a plot carries its labels as text, so it survives JSON", () => {
  const { low, high } = JSON.parse(JSON.stringify(plot([0.5], { low: 0, high: 1, baseline: 0.5 }, formatPercent)));
  assert.deepEqual([low, high], [{ value: 0, label: "0%" }, { value: 1, label: "100%" }]);
});
