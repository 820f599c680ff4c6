import assert from "node:assert/strict";
import { Grid } from "../../../../ai/gomoku/board/grid.ts";
import { MoveBonuses } from "../../../../ai/gomoku/evaluation/move_bonuses.ts";
import { EDGE_COUNT, MOVE_SCORE_UNIT, NEAR_COUNT, nearIndex } from "../../../../ai/gomoku/evaluation/move_features.ts";
import { WEIGHT_SCALE, weightsFor } from "../../../../ai/gomoku/evaluation/pattern_weights.ts";

const grid = new Grid(15, 20, 4);
const counting = (length) => Array.from({ length }, (_, index) => (index + 1) * WEIGHT_SCALE / MOVE_SCORE_UNIT);
const [weights] = weightsFor({ rules: "freestyle" });
const bonuses = new MoveBonuses(grid, { ...weights, nearEdge: counting(EDGE_COUNT), nearLast: counting(NEAR_COUNT) });

Deno.test("E-15 each line along an edge has its own bonus, and the middle has none", () => {
  const column = Array.from({ length: 15 }, (_, row) => bonuses.nearEdge[grid.cellAt(row, 10)]);
  assert.deepEqual(column, [1, 2, 3, 4, 5, 6, 0, 0, 0, 6, 5, 4, 3, 2, 1]);
});

Deno.test("E-15 a cell near the last move has the bonus of its offset, and one further off has none", () => {
  const at = (rows, columns) => bonuses.nearLast[bonuses.nearLast.length / 2 - 1 + rows * grid.stride + columns];
  assert.deepEqual([at(-4, -4), at(2, -1), at(0, 5)], [nearIndex(4, 4) + 1, nearIndex(2, 1) + 1, 0]);
});
