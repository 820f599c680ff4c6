import assert from "node:assert/strict";
import { CLOSED_ONE, DEAD, OPEN_ONE, OPEN_TWO } from "../../../../ai/gomoku/board/shapes.ts";
import { PatternTables } from "../../../../ai/gomoku/evaluation/pattern_tables.ts";
import { weightsFor } from "../../../../ai/gomoku/evaluation/pattern_weights.ts";

const tablesFor = (rules) => new PatternTables(weightsFor({ rules }));

Deno.test("E-6 a cell that no stone bears on adds nothing to the evaluation", () => {
  const { features, whiteOffset } = tablesFor("renju");
  for (const offset of [0, whiteOffset]) {
    assert.deepEqual([DEAD, CLOSED_ONE, OPEN_ONE].map((shape) => features[offset + 0x1111 * shape]), [0, 0, 0]);
    assert.notEqual(features[offset + 0x1111 * OPEN_TWO], 0);
  }
});
