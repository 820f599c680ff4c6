import assert from "node:assert/strict";
import { SoloSimulation } from "../../../ai/anitroc/simulation.ts";
import { figuresOf, soloPlan } from "../../../ai/anitroc/solo.ts";
import { STRATEGIES } from "../../../lib/anitroc/advisor.ts";
import { DEFAULT_RULES as rules } from "../../../lib/anitroc/rules.ts";
import { assertNear } from "../../support/assertions.ts";

Deno.test("D-6 simulated games agree with the exact figures, for every strategy", () => {
  for (const strategy of STRATEGIES) {
    const [simulation, scores] = [new SoloSimulation(rules, strategy, 1), []];
    simulation.play(Infinity, (score) => scores.push(score) < 3000);
    const { expectedScore, expectedRounds } = figuresOf(soloPlan(rules.rolls, strategy), rules);
    assertNear(scores.reduce((sum, score) => sum + score) / 3000, expectedScore, 0.04 * expectedScore);
    assertNear(simulation.rounds / 3000, expectedRounds, 0.04 * expectedRounds);
  }
});

Deno.test("D-6 a simulation played in slices gives the same games as one played whole", () => {
  const [whole, sliced] = [[600], [1, 299, 300]].map((slices) => {
    const [simulation, scores] = [new SoloSimulation(rules, "casual", 2), []];
    for (const rounds of slices) simulation.play(rounds, (score) => scores.push(score));
    return scores;
  });
  assert(whole.length > 1);
  assert.deepEqual(sliced, whole);
});
