import assert from "node:assert/strict";
import { allHands, setOf } from "../../../ai/anitroc/hands.ts";
import { bestPlan, expectation, FOR_POINTS, oddsOf, RoundValuer } from "../../../ai/anitroc/round.ts";
import { Random } from "../../../lib/random.ts";
import { assertNear } from "../../support/assertions.ts";

const FOR_FIVE_ALIKE = [1, 0, 0, 0, 0, 0, 0, 0];
const planFor = (rolls, worth) => bestPlan(rolls, { worth, tieBreak: FOR_POINTS });

Deno.test("D-4 with one roll, each row's chance is its share of the 7,776 rolls", () => {
  const counts = [6, 150, 240, 300, 1200, 960, 1800, 3120];
  planFor(1, FOR_POINTS).outset.forEach((chance, row) => assertNear(chance * 7776, counts[row]));
});

Deno.test("D-4 playing only for five alike in three rolls succeeds with the well-known 4.6%", () => {
  assertNear(planFor(3, FOR_FIVE_ALIKE).outset[0], 2_783_176 / 6 ** 10, 1e-12);
});

Deno.test("D-4 keeping four alike gets a try with each roll left, and keeping all five ends the round", () => {
  const plan = planFor(3, FOR_POINTS);
  assertNear(oddsOf(plan, 2, setOf([6, 6, 6, 6]))[0], 11 / 36);
  assert.deepEqual(oddsOf(plan, 2, setOf([6, 6, 6, 6, 1])), [0, 1, 0, 0, 0, 0, 0, 0]);
});

Deno.test("D-5 among keeps of equal worth, the tie-break decides", () => {
  const { choices } = planFor(2, FOR_POINTS.map(() => 1));
  assert.deepEqual(allHands().faces[choices[1][setOf([6, 6, 6, 1, 2])]], [6, 6, 6]);
});

Deno.test("D-5 the quick valuer agrees with the full plan, whatever each row is worth", () => {
  const [random, valuer] = [new Random(5), new RoundValuer()];
  for (let trial = 0; trial < 24; trial++) {
    const [rolls, worth] = [1 + trial % 6, FOR_POINTS.map(() => random.fraction())];
    assertNear(valuer.valueOf(rolls, worth), expectation(planFor(rolls, worth).outset, worth), 1e-12);
  }
});
