import assert from "node:assert/strict";
import { CLOSED_ONE, DEAD, OPEN_ONE, OPEN_THREE, OPEN_TWO } from "../../../../ai/gomoku/board/shapes.ts";
import { PatternTables } from "../../../../ai/gomoku/evaluation/pattern_tables.ts";
import { weightsFor } from "../../../../ai/gomoku/evaluation/pattern_weights.ts";
import { BLACK, WHITE } from "../../../support/engine.ts";

const tablesFor = (rules) => new PatternTables(weightsFor({ rules }));

Deno.test("E-6 a cell that no stone bears on adds nothing to the evaluation", () => {
  const { features, whiteOffset } = tablesFor("renju");
  for (const offset of [0, whiteOffset]) {
    assert.deepEqual([DEAD, CLOSED_ONE, OPEN_ONE].map((shape) => features[offset + 0x1111 * shape]), [0, 0, 0]);
    assert.notEqual(features[offset + 0x1111 * OPEN_TWO], 0);
  }
});

Deno.test("E-9 a side's attack score rises with its own shapes, and ignores the opponent's", () => {
  const [bare, threes] = [0x1111 * OPEN_ONE, 0x0011 * OPEN_ONE + 0x1100 * OPEN_THREE];
  const tables = tablesFor("freestyle");
  const scores = (code) => [BLACK, WHITE].map((side) => tables.attackScore(code, side));
  const [high, low] = scores(threes | bare << 16);
  assert(high > low);
  assert.deepEqual(scores(bare | threes << 16), [low, high]);
});
