import { type EvaluationWeights, WEIGHT_SCALE } from "./pattern_weights.ts";
import type { Side } from "../board/grid.ts";
import { lowestBit } from "../board/shapes.ts";
import { SCORE_UNIT } from "../search/scores.ts";
import * as evaluationModule from "./evaluation.ts";
import { CONTEXT_BITS } from "./move_features.ts";

const { MAX_EVALUATION } = evaluationModule;

/** Features are whole numbers, this many to one unit of the weights. */
export const FEATURE_UNIT = 400;

const UNIT_COUNT = 16;

/**
 * Judges a position for one side, which is to move. Each side has two features, summed over the empty cells by their
 * patterns. A small network weighs those sums against each other and against the threats on the board: an attack is
 * worth far more to a side that has the time to carry it out.
 */
export class SumsNetwork {
  private readonly direct: Float32Array;
  private readonly context: Float32Array;
  private readonly unitInputs: Float32Array;
  /** Each unit's bias in each context. */
  private readonly unitBiases = new Float32Array(UNIT_COUNT << CONTEXT_BITS);
  private readonly unitOutputs: Float32Array;

  constructor(private readonly side: Side, weights: EvaluationWeights) {
    const scaled = (part: readonly number[], scale: number): Float32Array =>
      Float32Array.from(part.map((weight) => weight * scale / WEIGHT_SCALE));
    this.direct = scaled(weights.direct, SCORE_UNIT / FEATURE_UNIT);
    this.context = scaled(weights.context, SCORE_UNIT);
    this.unitInputs = scaled(weights.unitInputs, 1 / FEATURE_UNIT);
    // Halved, because `of` rectifies a unit by adding its size to it.
    this.unitOutputs = scaled(weights.unitOutputs, SCORE_UNIT / 2);

    const { unitBiases } = this;
    const byBit = scaled(weights.unitBiases, 1);
    for (let context = 0, index = 0; context < 1 << CONTEXT_BITS; context++) {
      const bit = context === 0 ? CONTEXT_BITS : lowestBit(context);
      const rest = UNIT_COUNT * (context & (context - 1));
      for (let unit = 0; unit < UNIT_COUNT; unit++) {
        unitBiases[index++] = unitBiases[rest + unit] + byBit[unit * (CONTEXT_BITS + 1) + bit];
      }
    }
  }

  /** In points. `sums` has Black's two and White's two from `row` on, and those before the last move just below. */
  of(sums: Int32Array, row: number, context: number): number {
    const { direct, unitInputs, unitBiases, unitOutputs } = this;
    const own = row + 2 * this.side;
    const other = own ^ 2;
    const ownFirst = sums[own];
    const ownSecond = sums[own + 1];
    const otherFirst = sums[other];
    const otherSecond = sums[other + 1];
    const ownFirstBefore = sums[own - 4];
    const ownSecondBefore = sums[own - 3];
    const otherFirstBefore = sums[other - 4];
    const otherSecondBefore = sums[other - 3];

    let value = this.context[context] + direct[0] * ownFirst + direct[1] * ownSecond + direct[2] * otherFirst +
      direct[3] * otherSecond + direct[4] * ownFirstBefore + direct[5] * ownSecondBefore +
      direct[6] * otherFirstBefore + direct[7] * otherSecondBefore;
    for (let unit = 0, biases = context * unitOutputs.length; unit < unitOutputs.length; unit++) {
      const at = (unit & 0xff) << 3;
      const level = unitBiases[biases + unit] + (unitInputs[at] * ownFirst + unitInputs[at + 1] * ownSecond) +
        (unitInputs[at + 2] * otherFirst + unitInputs[at + 3] * otherSecond) +
        (unitInputs[at + 4] * ownFirstBefore + unitInputs[at + 5] * ownSecondBefore) +
        (unitInputs[at + 6] * otherFirstBefore + unitInputs[at + 7] * otherSecondBefore);
      value += unitOutputs[unit] * (level + Math.abs(level));
    }
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, value | 0));
  }
}
