import assert from "node:assert/strict";
import { allHands, keepsOf, setOf } from "../../../ai/anitroc/hands.ts";
import { expectation, FOR_POINTS, oddsOf } from "../../../ai/anitroc/round.ts";
import { figuresOf, soloPlan } from "../../../ai/anitroc/solo.ts";
import { STRIKE } from "../../../lib/anitroc/scoring.ts";
import { assertNear } from "../../support/assertions.ts";

const figures = (rolls, strategy, strikes = 3) => figuresOf(soloPlan(rolls, strategy), { rolls, strikes });

Deno.test("D-4 best and greedy play have the averages that another program found", () => {
  const exact = [
    { rolls: 1, score: 109.038462, rounds: 7.476923, greedy: 109.038462 },
    { rolls: 2, score: 1037.826772, rounds: 33.063307, greedy: 693.578629 },
    { rolls: 4, score: 7158894275 / 156556, rounds: 782.109957, greedy: 4494.538477 },
  ];
  for (const { rolls, score, rounds, greedy } of exact) {
    assertNear(figures(rolls, "optimal").expectedScore, score);
    assertNear(figures(rolls, "optimal").expectedRounds, rounds);
    assertNear(figures(rolls, "greedy").expectedScore, greedy);
  }
});

Deno.test("D-4 each life is worth the same", () => {
  assertNear(figures(2, "optimal", 1).expectedScore, 1037.826772 / 3);
});

Deno.test("D-4 the casual player stops on a good hand, and else keeps matches, a straight or the highest die", () => {
  const { choices } = soloPlan(2, "casual");
  const keep = (hand) => allHands().faces[choices[1][setOf([...hand].map(Number))]].join("");
  assert.deepEqual(["22555", "12345", "11336", "13456", "12356"].map(keep), ["22555", "12345", "1133", "13456", "6"]);
});

Deno.test("D-4 of the keeps worth the most points, the greedy player takes the least likely to strike", () => {
  const plan = soloPlan(6, "greedy");
  for (let rollsLeft = 1; rollsLeft < 6; rollsLeft++) {
    for (let hand = allHands().firstHand; hand < allHands().faces.length; hand++) {
      const chosen = oddsOf(plan, rollsLeft, plan.choices[rollsLeft][hand]);
      for (const other of keepsOf(hand).map((keep) => oddsOf(plan, rollsLeft, keep))) {
        const gain = expectation(other, FOR_POINTS) - expectation(chosen, FOR_POINTS);
        assert(gain < -1e-9 || (gain < 1e-9 && other[STRIKE] > chosen[STRIKE] - 1e-12));
      }
    }
  }
});
