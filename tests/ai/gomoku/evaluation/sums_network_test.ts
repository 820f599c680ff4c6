import assert from "node:assert/strict";
import { CONTEXT_BITS, contextOf } from "../../../../ai/gomoku/evaluation/move_features.ts";
import { WEIGHT_SCALE } from "../../../../ai/gomoku/evaluation/pattern_weights.ts";
import { FEATURE_UNIT, SumsNetwork } from "../../../../ai/gomoku/evaluation/sums_network.ts";
import { DECISIVE, SCORE_UNIT } from "../../../../ai/gomoku/search/scores.ts";
import { DOUBLE_THREE } from "../../../../ai/gomoku/threats/threats.ts";
import { BLACK, WHITE } from "../../../support/engine.ts";

const [INPUT_COUNT, UNIT_COUNT] = [8, 16];

const zeros = (length, ones = []) => Array.from({ length }, (_, index) => ones.includes(index) ? WEIGHT_SCALE : 0);

/** A network whose weights are all 0, but for a 1 at each of the given places. */
function networkOf(side, { direct, unitInputs, unitBiases, unitOutputs }) {
  return new SumsNetwork(side, {
    direct: zeros(INPUT_COUNT, direct),
    context: zeros(1 << CONTEXT_BITS),
    unitInputs: zeros(UNIT_COUNT * INPUT_COUNT, unitInputs),
    unitBiases: zeros(UNIT_COUNT * (CONTEXT_BITS + 1), unitBiases),
    unitOutputs: zeros(UNIT_COUNT, unitOutputs),
  });
}

const logOddsOf = (network, sums, context = 0) =>
  Math.round(network.of(Int32Array.from(sums, (sum) => sum * FEATURE_UNIT), 4, context) / SCORE_UNIT);

Deno.test("E-15 the inputs are the mover's sums and then the opponent's, now and a move ago", () => {
  const inputsOf = (side) =>
    zeros(INPUT_COUNT).map((_, input) => logOddsOf(networkOf(side, { direct: [input] }), [5, 6, 7, 8, 1, 2, 3, 4]));
  assert.deepEqual([BLACK, WHITE].map(inputsOf), [[1, 2, 3, 4, 5, 6, 7, 8], [3, 4, 1, 2, 7, 8, 5, 6]]);
});

Deno.test("E-15 a hidden unit counts only above zero, and a threat on the board moves it", () => {
  const network = networkOf(BLACK, { unitInputs: [0], unitBiases: [0], unitOutputs: [0] });
  const withOwn = (sum, context) => logOddsOf(network, [0, 0, 0, 0, sum, 0, 0, 0], context);
  assert.deepEqual([withOwn(-3), withOwn(3), withOwn(3, contextOf(0, 1 << DOUBLE_THREE))], [0, 3, 4]);
});

Deno.test("E-11 no evaluation is large enough to pass for a win or a loss", () => {
  for (const sum of [-1000, 1000]) {
    const score = SCORE_UNIT * logOddsOf(networkOf(BLACK, { direct: [0] }), new Array(8).fill(sum));
    assert(Math.abs(score) < DECISIVE && Math.sign(score) === Math.sign(sum));
  }
});
