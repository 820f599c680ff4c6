import assert from "node:assert/strict";
import { histogramLines, plotLines } from "../../../../lib/ui/line/plot.ts";
import { plot } from "../../../../lib/ui/document.ts";

Deno.test("D-7 a plot runs from left to right, with high values at the top and the baseline dotted", () => {
  const lines = plotLines(plot([0, 1], { low: 0, high: 1, baseline: 0.5 }, String));
  assert.deepEqual([lines[0], lines[3], lines[6]], [
    `1 |${" ".repeat(30)}${"*".repeat(30)}`,
    `  |${".".repeat(60)}`,
    `0 |${"*".repeat(30)}`,
  ]);
});

Deno.test("C-4 a histogram's bars are in proportion to the tallest", () => {
  const bars = [4, 2, 0].map((count) => ({ label: "", share: "", count, note: "" }));
  assert.deepEqual(histogramLines({ bars }).map((line) => line.trim().length), [36, 18, 0]);
});
