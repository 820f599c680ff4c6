import assert from "node:assert/strict";
import { inUnits, WEIGHT_SCALE, weightsFor } from "../../../../ai/gomoku/evaluation/pattern_weights.ts";

Deno.test("E-15 the sides share their weights unless their game was fitted for each", () => {
  const isShared = (rules) => new Set(weightsFor({ rules })).size === 1;
  assert.deepEqual(["house", "freestyle", "standard", "renju"].map(isShared), [true, true, true, false]);
  assert.notDeepEqual(weightsFor({ rules: "house" }), weightsFor({ rules: "freestyle" }));
});

Deno.test("E-15 weights are rounded to their unit and held within a limit", () => {
  const weights = [-9, -0.26, 0, 1, 9].map((logOdds) => logOdds * WEIGHT_SCALE);
  assert.deepEqual([...inUnits(weights, 10, 50)], [-50, -3, 0, 10, 50]);
});
