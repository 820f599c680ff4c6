/** Fits a model's weights to samples by Adam, in batches. */
import { allPatterns, sumTerms, TERM_COUNT, TERMS_PER_PATTERN } from "../../ai/gomoku/board/patterns.ts";
import { Random } from "../../lib/random.ts";
import { FEATURES_PER_MOVE, FIRST_PLAIN_FEATURE, FIRST_PLAIN_WEIGHT, type Sample } from "./samples.ts";

/** Adds one sample's gradient by feature to `gradient`, and returns its loss. */
export type Loss = (sample: Sample, byFeature: Float64Array, gradient: Float64Array) => number;

export const evaluationLoss: Loss = ({ features, target }, byFeature, gradient) => {
  let sum = 0;
  for (let index = 0; index < features.length; index++) sum += byFeature[features[index]];
  const chance = Math.min(1 - 1e-9, Math.max(1e-9, 1 / (1 + Math.exp(-sum))));
  for (let index = 0; index < features.length; index++) gradient[features[index]] += chance - target;
  return -target * Math.log(chance) - (1 - target) * Math.log(1 - chance);
};

const odds = new Float64Array(4096);

export const orderingLoss: Loss = ({ features, target }, byFeature, gradient) => {
  const count = features.length / FEATURES_PER_MOVE;
  let total = 0;
  for (let move = 0, index = 0; move < count; move++) {
    let score = 0;
    for (let part = 0; part < FEATURES_PER_MOVE; part++) score += byFeature[features[index++]];
    total += odds[move] = Math.exp(score);
  }
  for (let move = 0, index = 0; move < count; move++) {
    const error = odds[move] / total - (move === target ? 1 : 0);
    for (let part = 0; part < FEATURES_PER_MOVE; part++) gradient[features[index++]] += error;
  }
  return -Math.log(odds[target] / total);
};

export interface Descent {
  readonly loss: Loss;
  readonly steps: number;
  readonly rate: number;
  /** Each weight is drawn towards its `prior` as by a normal distribution with this deviation. */
  readonly spread: number;
  readonly prior: Float64Array;
}

const BATCH = 512;

function weightsByFeature(weights: Float64Array): Float64Array {
  const byFeature = new Float64Array(FIRST_PLAIN_FEATURE + weights.length - FIRST_PLAIN_WEIGHT + 1);
  byFeature.set(sumTerms(weights));
  byFeature.set(sumTerms(weights.subarray(TERM_COUNT)), FIRST_PLAIN_FEATURE / 2);
  byFeature.set(weights.subarray(FIRST_PLAIN_WEIGHT), FIRST_PLAIN_FEATURE);
  return byFeature;
}

function gradientByWeight(byFeature: Float64Array, length: number): Float64Array {
  const { terms, shapes } = allPatterns();
  const gradient = new Float64Array(length);
  for (let feature = 0; feature < FIRST_PLAIN_FEATURE; feature++) {
    if (byFeature[feature] === 0) continue;
    const offset = feature < shapes.length ? 0 : TERM_COUNT;
    const first = (feature % shapes.length) * TERMS_PER_PATTERN;
    for (let term = 0; term < TERMS_PER_PATTERN; term++) gradient[offset + terms[first + term]] += byFeature[feature];
  }
  gradient.set(byFeature.subarray(FIRST_PLAIN_FEATURE, -1), FIRST_PLAIN_WEIGHT);
  return gradient;
}

export function meanLoss(weights: Float64Array, samples: readonly Sample[], loss: Loss): number {
  const byFeature = weightsByFeature(weights);
  const unused = new Float64Array(byFeature.length);
  return samples.reduce((sum, sample) => sum + loss(sample, byFeature, unused), 0) / samples.length;
}

export function descend(start: Float64Array, samples: readonly Sample[], descent: Descent): Float64Array {
  const { loss, steps, rate, spread, prior } = descent;
  const weights = start.slice();
  const momentum = new Float64Array(weights.length);
  const variance = new Float64Array(weights.length);
  const random = new Random(1);
  for (let step = 1; step <= steps; step++) {
    const byFeature = weightsByFeature(weights);
    const featureGradient = new Float64Array(byFeature.length);
    for (let count = 0; count < BATCH; count++) loss(random.pick(samples), byFeature, featureGradient);
    const gradient = gradientByWeight(featureGradient, weights.length);
    const stride = rate * Math.min(1, step / 50) * (1 - step / steps) ** 2 * Math.sqrt(1 - 0.995 ** step);
    for (let index = 0; index < weights.length; index++) {
      const slope = gradient[index] / BATCH + (weights[index] - prior[index]) / (spread * spread * samples.length);
      momentum[index] += 0.1 * (slope - momentum[index]);
      variance[index] += 0.005 * (slope * slope - variance[index]);
      weights[index] -= stride * momentum[index] / (Math.sqrt(variance[index]) + 1e-6);
    }
  }
  return weights;
}
