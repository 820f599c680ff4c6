/** The evaluation as the tuner sees it: `Evaluation`, in floating point and with its gradient. */
import { CONTEXT_BITS, contextOf, INPUT_COUNT, UNIT_COUNT } from "../../ai/gomoku/evaluation/sums_network.ts";
import type { Cell, Side } from "../../ai/gomoku/board/grid.ts";
import { allPatterns, isBare } from "../../ai/gomoku/board/patterns.ts";
import type { SearchBoard } from "../../ai/gomoku/board/search_board.ts";
import { lowestBit } from "../../ai/gomoku/board/shapes.ts";
import type { EvaluationWeights } from "../../ai/gomoku/evaluation/pattern_weights.ts";
import type { Model, Parts, Sides } from "./descent.ts";

type Name = keyof EvaluationWeights;

export interface EvaluationSample {
  readonly turn: Side;
  /** The mover's patterns and the opponent's, and then the same two before the last move. */
  readonly patterns: readonly Uint16Array[];
  readonly context: number;
  /** The mover's chance. */
  readonly target: number;
}

/** Black's patterns on the cells, and White's, leaving out those that have no features. */
export function patternsOn({ codes }: SearchBoard, cells: readonly Cell[]): Uint16Array[] {
  const { ofCode, shapes } = allPatterns();
  return [0, 16].map((shift) =>
    new Uint16Array(
      cells.map((cell) => ofCode[(codes[cell] >>> shift) & 0xffff]).filter((pattern) => !isBare(shapes[pattern])),
    )
  );
}

/** `now` and `before` come from `patternsOn`. */
export function evaluationSample(
  { turn, threats }: SearchBoard,
  now: readonly Uint16Array[],
  before: readonly Uint16Array[],
  target: number,
): EvaluationSample {
  const patterns = [now[turn], now[turn ^ 1], before[turn], before[turn ^ 1]];
  return { turn, patterns, context: contextOf(threats[turn].mask, threats[turn ^ 1].mask), target };
}

const inputs = new Float64Array(INPUT_COUNT);
const inputSlopes = new Float64Array(INPUT_COUNT);
const levels = new Float64Array(UNIT_COUNT);
const BIASES_PER_UNIT = CONTEXT_BITS + 1;

/** The mover's log odds. It leaves the inputs and the units' levels behind for the gradient. */
export function logOddsOf({ turn, patterns, context }: EvaluationSample, weights: Sides<Name>): number {
  patterns.forEach((list, part) => {
    const { firstFeature, secondFeature } = weights[((turn ^ part) & 1) % weights.length];
    let [first, second] = [0, 0];
    for (let index = 0; index < list.length; index++) {
      first += firstFeature[list[index]];
      second += secondFeature[list[index]];
    }
    inputs[2 * part] = first;
    inputs[2 * part + 1] = second;
  });
  const mover = weights[turn % weights.length];
  let sum = mover.context[context];
  for (let input = 0; input < INPUT_COUNT; input++) sum += mover.direct[input] * inputs[input];
  for (let unit = 0; unit < UNIT_COUNT; unit++) {
    let level = 0;
    for (let input = 0; input < INPUT_COUNT; input++) {
      level += mover.unitInputs[unit * INPUT_COUNT + input] * inputs[input];
    }
    for (let bits = context | (1 << CONTEXT_BITS); bits !== 0; bits &= bits - 1) {
      level += mover.unitBiases[unit * BIASES_PER_UNIT + lowestBit(bits)];
    }
    levels[unit] = Math.max(0, level);
    sum += mover.unitOutputs[unit] * levels[unit];
  }
  return sum;
}

function addNetworkGradient(context: number, error: number, mover: Parts<Name>, gradient: Parts<Name>): void {
  gradient.context[context] += error;
  for (let input = 0; input < INPUT_COUNT; input++) {
    gradient.direct[input] += error * inputs[input];
    inputSlopes[input] = error * mover.direct[input];
  }
  for (let unit = 0; unit < UNIT_COUNT; unit++) {
    if (levels[unit] === 0) continue;
    gradient.unitOutputs[unit] += error * levels[unit];
    const slope = error * mover.unitOutputs[unit];
    for (let input = 0; input < INPUT_COUNT; input++) {
      gradient.unitInputs[unit * INPUT_COUNT + input] += slope * inputs[input];
      inputSlopes[input] += slope * mover.unitInputs[unit * INPUT_COUNT + input];
    }
    for (let bits = context | (1 << CONTEXT_BITS); bits !== 0; bits &= bits - 1) {
      gradient.unitBiases[unit * BIASES_PER_UNIT + lowestBit(bits)] += slope;
    }
  }
}

export const EVALUATION: Model<Name, EvaluationSample> = {
  parts: {
    firstFeature: { isByTerm: true, rate: 0.003, spread: 0.2 },
    secondFeature: { isByTerm: true, rate: 0.003, spread: 0.2 },
    direct: { rate: 0.012, spread: 1 },
    context: { rate: 0.012, spread: 0.2 },
    unitInputs: { rate: 0.012, spread: 1 },
    unitBiases: { rate: 0.012, spread: 2 },
    unitOutputs: { rate: 0.012, spread: 1 },
  },
  loss(sample, weights, gradient) {
    const { turn, patterns, context, target } = sample;
    const chance = Math.min(1 - 1e-9, Math.max(1e-9, 1 / (1 + Math.exp(-logOddsOf(sample, weights)))));
    addNetworkGradient(context, chance - target, weights[turn % weights.length], gradient[turn % weights.length]);
    patterns.forEach((list, part) => {
      const { firstFeature, secondFeature } = gradient[((turn ^ part) & 1) % weights.length];
      const [first, second] = [inputSlopes[2 * part], inputSlopes[2 * part + 1]];
      for (let index = 0; index < list.length; index++) {
        firstFeature[list[index]] += first;
        secondFeature[list[index]] += second;
      }
    });
    return -target * Math.log(chance) - (1 - target) * Math.log(1 - chance);
  },
};
