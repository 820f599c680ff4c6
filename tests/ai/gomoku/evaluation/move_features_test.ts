import assert from "node:assert/strict";
import { allPatterns } from "../../../../ai/gomoku/board/patterns.ts";
import { DEAD, OPEN_THREE } from "../../../../ai/gomoku/board/shapes.ts";
import {
  KIND_COUNT,
  kindOf,
  NEAR_COUNT,
  NEAR_RADIUS,
  nearIndex,
  STAGE_COUNT,
  stageOf,
} from "../../../../ai/gomoku/evaluation/move_features.ts";
import { DOUBLE_THREE, FOUR, FOUR_THREE, WINNING_FOUR_BIT } from "../../../../ai/gomoku/threats/threats.ts";

Deno.test("E-15 offsets share a weight only if they are mirror images", () => {
  const offsets = Array.from({ length: 2 * NEAR_RADIUS + 1 }, (_, index) => index - NEAR_RADIUS);
  const indexes = offsets.flatMap((rows) => offsets.map((columns) => nearIndex(rows, columns)));
  assert.deepEqual([new Set(indexes).size, Math.max(...indexes)], [NEAR_COUNT, NEAR_COUNT - 1]);
  assert.equal(nearIndex(-1, 3), nearIndex(3, 1));
});

Deno.test("E-15 every pattern's kind fits in its bits, and a second shape counts", () => {
  assert(allPatterns().shapes.every((pattern) => kindOf(pattern) < KIND_COUNT));
  assert(kindOf([OPEN_THREE, OPEN_THREE]) > kindOf([OPEN_THREE, DEAD]));
});

Deno.test("E-15 the stage goes by each side's strongest threat", () => {
  const masks = [0, 1 << FOUR, 1 << DOUBLE_THREE, 1 << FOUR_THREE, WINNING_FOUR_BIT];
  assert.equal(new Set(masks.flatMap((own) => masks.map((other) => stageOf(own, other)))).size, STAGE_COUNT);
  assert.equal(stageOf(WINNING_FOUR_BIT | 1 << FOUR, 0), stageOf(WINNING_FOUR_BIT, 0));
});
