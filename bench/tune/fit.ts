/**
 * Fits the evaluation and move-ordering weights to self-play games, and writes them to `ai/gomoku/weights`.
 *
 *     deno run --allow-read --allow-write bench/tune/fit.ts games.jsonl ...
 *
 * One model is fitted to all the games, and then each rule set's is fitted to its own games, held near the first.
 * With no games it writes the rough guess that the first generation starts from.
 */
import { type SideWeights, WEIGHT_SCALE } from "../../ai/gomoku/weights/weights.ts";
import { RULE_SETS } from "../../lib/gomoku/settings.ts";
import { descend, evaluationLoss, type Loss, meanLoss, orderingLoss } from "./descent.ts";
import { readGames } from "./games_file.ts";
import { EVALUATION_PARTS, ORDERING_PARTS, type Sample, samplesOf } from "./samples.ts";
import { seedWeights } from "./seed_weights.ts";

interface Model {
  readonly parts: Partial<Record<keyof SideWeights, number>>;
  readonly loss: Loss;
  readonly steps: number;
  readonly rate: number;
  /** How far weights may stray from zero in the shared model, and from the shared model in a rule set's own. */
  readonly spreads: readonly [number, number];
}

const EVALUATION: Model = {
  parts: EVALUATION_PARTS,
  loss: evaluationLoss,
  steps: 8000,
  rate: 0.004,
  spreads: [0.2, 0.05],
};
const ORDERING: Model = { parts: ORDERING_PARTS, loss: orderingLoss, steps: 2500, rate: 0.03, spreads: [0.5, 0.2] };
const HELD_OUT_SHARE = 0.05;

function groupsOf(rules: string): string[] {
  return rules === "renju" ? ["renju-0", "renju-1"] : [rules];
}

/** The fitted parts for each group. It prints the loss on samples that were kept out of the fit. */
function fit({ parts, loss, steps, rate, spreads }: Model, samples: Sample[]): Map<string, Partial<SideWeights>> {
  const heldOut = samples.splice(-Math.ceil(HELD_OUT_SHARE * samples.length));
  const zero = new Float64Array(Object.values(parts).reduce((sum, length) => sum + length));
  const shared = descend(zero, samples, { loss, steps, rate, spread: spreads[0], prior: zero });
  return new Map(
    RULE_SETS.flatMap(groupsOf).map((group) => {
      const [own, test] = [samples, heldOut].map((list) => list.filter((sample) => sample.group === group));
      const descent = { loss, steps: Math.ceil(steps / 3), rate: rate / 2, spread: spreads[1], prior: shared };
      const weights = own.length > 0 ? descend(shared, own, descent) : shared;
      const [before, after] = [shared, weights].map((model) => meanLoss(model, test, loss).toFixed(4));
      console.error(`${group}: ${own.length} samples, held-out loss ${before} shared, ${after} own`);
      const stored = Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE));
      return [
        group,
        Object.fromEntries(Object.entries(parts).map(([name, length]) => [name, stored.splice(0, length)])),
      ];
    }),
  );
}

const { evaluation, ordering } = samplesOf(readGames(Deno.args));
const fits = Deno.args.length === 0 ? [] : [fit(EVALUATION, evaluation), fit(ORDERING, ordering)];
for (const rules of RULE_SETS) {
  const sides = groupsOf(rules).map((group) =>
    Object.assign(seedWeights(), ...fits.map((fitted) => fitted.get(group)))
  );
  const text = JSON.stringify(sides).replaceAll(/(?="\w+":)/g, "\n");
  Deno.writeTextFileSync(new URL(`../../ai/gomoku/weights/${rules}.json`, import.meta.url), `${text}\n`);
}
