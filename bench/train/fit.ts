/**
 * Fits the evaluation and move-ordering weights to self-play games, and writes them to `ai/gomoku/evaluation/weights`.
 *
 *     deno run --allow-read --allow-write --v8-flags=--max-old-space-size=8000 bench/train/fit.ts games.jsonl ...
 *
 * One model is fitted to all the games, and then each rule set's is fitted to its own games, held near the first.
 * With no games it writes the rough guess that the first generation starts from.
 */
import { WEIGHT_SCALE } from "../../ai/gomoku/evaluation/pattern_weights.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../../lib/gomoku/rules/rule_sets.ts";
import { descend, mapParts, meanLoss, type Model, type Parts, type Sides, zerosLike } from "./descent.ts";
import { EVALUATION } from "./evaluation_model.ts";
import { readGames } from "./games_file.ts";
import { ORDERING } from "./ordering_model.ts";
import { samplesOf } from "./samples.ts";
import { seedWeights } from "./seed_weights.ts";

const EVALUATION_STEPS = 12_000;
const ORDERING_STEPS = 2500;
/** A rule set's own fit has this share of the steps, and of the freedom. */
const OWN_STEPS = 0.2;
const OWN_FREEDOM = 0.35;
const HELD_OUT_SHARE = 0.03;

/** Takes the samples of each rule set, and returns the weights of each. It prints the loss on samples kept out. */
function fit<Name extends string, Sample>(
  model: Model<Name, Sample>,
  seed: Parts<NoInfer<Name>>,
  steps: number,
  byRules: readonly Sample[][],
): Sides<Name>[] {
  const heldOut = byRules.map((samples) => samples.splice(Math.ceil((1 - HELD_OUT_SHARE) * samples.length)));
  const all = byRules.flat();
  const start = [mapParts(model.parts, (_, name) => seed[name])];
  const shared = all.length > 0 ? descend(model, all, { start, prior: zerosLike(start), steps, freedom: 1 }) : start;
  return RULE_SET_NAMES.map((rules, index) => {
    const samples = byRules[index];
    const prior = RULE_SETS[rules].black !== RULE_SETS[rules].white ? [...shared, ...shared] : shared;
    if (samples.length === 0) return prior;
    const own = descend(model, samples, { start: prior, prior, steps: OWN_STEPS * steps, freedom: OWN_FREEDOM });
    const [before, after] = [prior, own].map((sides) => meanLoss(model, sides, heldOut[index]).toFixed(4));
    console.error(`${rules}: ${samples.length} samples, held-out loss ${before} shared, ${after} own`);
    return own;
  });
}

const games = readGames(Deno.args);
const samples = RULE_SET_NAMES.map((rules) => samplesOf(games.filter(({ settings }) => settings.rules === rules)));
const evaluations = fit(EVALUATION, seedWeights(), EVALUATION_STEPS, samples.map(({ evaluation }) => evaluation));
const orderings = fit(ORDERING, seedWeights(), ORDERING_STEPS, samples.map(({ ordering }) => ordering));
RULE_SET_NAMES.forEach((rules, index) => {
  const sides = evaluations[index].map((evaluation, side) =>
    mapParts(
      { ...evaluation, ...orderings[index][side] },
      (part) => Array.from(part, (weight) => Math.round(weight * WEIGHT_SCALE)),
    )
  );
  const text = JSON.stringify(sides).replaceAll(/(?="\w+":)/g, "\n");
  Deno.writeTextFileSync(new URL(`../../ai/gomoku/evaluation/weights/${rules}.json`, import.meta.url), `${text}\n`);
});
