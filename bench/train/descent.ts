/** Fits a model's weights to samples by Adam, in batches. */
import { allPatterns, sumTerms, TERMS_PER_PATTERN } from "../../ai/gomoku/board/patterns.ts";
import { Random } from "../../lib/random.ts";

/** One array of a model's weights. */
export interface Part {
  /** The weights are by pattern term, and the loss sees them summed by pattern. */
  readonly isByTerm?: boolean;
  /** The largest step. */
  readonly rate: number;
  /** How far a weight may stray from its prior: the deviation of a normal distribution. */
  readonly spread: number;
}

export type Parts<Name extends string> = Record<Name, Float64Array>;

/** One set of parts for both sides, or Black's and then White's. */
export type Sides<Name extends string> = readonly Parts<Name>[];

export interface Model<Name extends string, Sample> {
  readonly parts: Record<Name, Part>;
  /** Adds one sample's gradient to `gradient`, and returns its loss. */
  readonly loss: (sample: Sample, weights: Sides<Name>, gradient: Sides<Name>) => number;
}

export interface Descent<Name extends string> {
  readonly start: Sides<Name>;
  readonly prior: Sides<Name>;
  readonly steps: number;
  /** Scales every part's rate and spread. */
  readonly freedom: number;
}

const BATCH = 1024;

export function mapParts<Name extends string, From, To>(
  parts: Record<Name, From>,
  change: (part: From, name: Name) => To,
): Record<Name, To> {
  const names = Object.keys(parts) as Name[];
  return Object.fromEntries(names.map((name) => [name, change(parts[name], name)])) as Record<Name, To>;
}

export function zerosLike<Name extends string>(sides: Sides<Name>): Sides<Name> {
  return sides.map((side) => mapParts(side, (part) => new Float64Array(part.length)));
}

export function byPattern<Name extends string>(parts: Record<Name, Part>, sides: Sides<Name>): Sides<Name> {
  return sides.map((side) => mapParts(side, (part, name) => parts[name].isByTerm ? sumTerms(part) : part));
}

function gradientByTerm(gradient: Float64Array, length: number): Float64Array {
  const { terms } = allPatterns();
  const byTerm = new Float64Array(length);
  for (let pattern = 0; pattern < gradient.length; pattern++) {
    if (gradient[pattern] === 0) continue;
    for (let term = 0; term < TERMS_PER_PATTERN; term++) {
      byTerm[terms[pattern * TERMS_PER_PATTERN + term]] += gradient[pattern];
    }
  }
  return byTerm;
}

export function meanLoss<Name extends string, Sample>(
  { parts, loss }: Model<Name, Sample>,
  sides: Sides<Name>,
  samples: readonly Sample[],
): number {
  const weights = byPattern(parts, sides);
  const unused = zerosLike(weights);
  return samples.reduce((sum, sample) => sum + loss(sample, weights, unused), 0) / samples.length;
}

export function descend<Name extends string, Sample>(
  { parts, loss }: Model<Name, Sample>,
  samples: readonly Sample[],
  { start, prior, steps, freedom }: Descent<Name>,
): Sides<Name> {
  const sides = start.map((side) => mapParts(side, (part) => part.slice()));
  const [momenta, variances] = [zerosLike(sides), zerosLike(sides)];
  const gradient = zerosLike(byPattern(parts, sides));
  const random = new Random(1);
  for (let step = 1; step <= steps; step++) {
    const current = byPattern(parts, sides);
    for (let count = 0; count < BATCH; count++) loss(random.pick(samples), current, gradient);
    const pace = freedom * Math.min(1, step / 50) * (1 - step / steps) ** 1.5 * Math.sqrt(1 - 0.995 ** step);
    sides.forEach((side, seat) => {
      for (const name of Object.keys(parts) as Name[]) {
        const { isByTerm, rate, spread } = parts[name];
        const [weights, anchor, momentum, variance] = [side, prior[seat], momenta[seat], variances[seat]]
          .map((arrays) => arrays[name]);
        const slopes = isByTerm ? gradientByTerm(gradient[seat][name], weights.length) : gradient[seat][name];
        const pull = 1 / ((freedom * spread) ** 2 * samples.length);
        for (let index = 0; index < weights.length; index++) {
          const slope = slopes[index] / BATCH + pull * (weights[index] - anchor[index]);
          momentum[index] += 0.1 * (slope - momentum[index]);
          variance[index] += 0.005 * (slope * slope - variance[index]);
          weights[index] -= pace * rate * momentum[index] / (Math.sqrt(variance[index]) + 1e-6);
        }
        gradient[seat][name].fill(0);
      }
    });
  }
  return sides;
}
