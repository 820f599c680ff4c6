import { CONTEXT_BITS, INPUT_COUNT, UNIT_COUNT } from "../../ai/gomoku/evaluation/sums_network.ts";
import { EDGE_COUNT, KIND_COUNT, NEAR_COUNT, STAGE_COUNT } from "../../ai/gomoku/evaluation/move_features.ts";
import { TERM_COUNT } from "../../ai/gomoku/board/patterns.ts";
import { SHAPE_COUNT } from "../../ai/gomoku/board/shapes.ts";
import { FIVE } from "../../ai/gomoku/threats/threats.ts";
import type { SideWeights } from "../../ai/gomoku/evaluation/pattern_weights.ts";
import { Random } from "../../lib/random.ts";
import type { Parts } from "./descent.ts";

/** A rough worth for each shape, only to get the first generation of self-play going. */
const GUESS = [0, 0, 0, 10, 25, 30, 35, 50, 60, 110, 120, 120, 120, 300, 300, 0];

function byShape(scale: number): Float64Array {
  return Float64Array.from({ length: TERM_COUNT }, (_, term) => term < SHAPE_COUNT ? scale * GUESS[term] / 1000 : 0);
}

/** Where every fit starts. The hidden units are random, so that they learn different things, and count for nothing. */
export function seedWeights(): Parts<keyof SideWeights> {
  const random = new Random(1);
  return {
    firstFeature: byShape(1.3),
    secondFeature: byShape(-0.9),
    direct: Float64Array.of(1, 0, 0, 1, 0, 0, 0, 0),
    context: new Float64Array(1 << CONTEXT_BITS),
    unitInputs: Float64Array.from({ length: UNIT_COUNT * INPUT_COUNT }, () => random.fraction() - 0.5),
    unitBiases: Float64Array.from({ length: UNIT_COUNT * (CONTEXT_BITS + 1) }, () => random.fraction() - 0.5),
    unitOutputs: new Float64Array(UNIT_COUNT),
    attack: byShape(20),
    defense: byShape(15),
    bothKinds: new Float64Array(KIND_COUNT * KIND_COUNT),
    attackByStage: new Float64Array(STAGE_COUNT * KIND_COUNT),
    defenseByStage: new Float64Array(STAGE_COUNT * KIND_COUNT),
    nearLast: new Float64Array(NEAR_COUNT),
    nearOwn: new Float64Array(NEAR_COUNT),
    nearEdge: new Float64Array(EDGE_COUNT),
    underThreat: new Float64Array(FIVE + 1),
  };
}
