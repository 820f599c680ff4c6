import assert from "node:assert/strict";
import { DuelSolver } from "../../../ai/anitroc/duel.ts";
import { DEFAULT_RULES } from "../../../lib/anitroc/rules.ts";
import { assertNear } from "../../support/assertions.ts";

Deno.test("D-5 the first player's chance is the one that another program found", () => {
  const solver = new DuelSolver(DEFAULT_RULES);
  for (const [rounds, chance] of [[1, 0.479463007], [3, 0.494978408], [10, 0.497941326]]) {
    const work = solver.solve(rounds);
    let step = work.next();
    while (!step.done) step = work.next();
    assertNear(step.value, chance);
  }
});

Deno.test("D-5 in the very last round a row wins, ties or loses by its points alone", () => {
  const standing = { roundsLeft: 1, second: true, lead: -40, myStrikes: 0, theirStrikes: 0 };
  assert.deepEqual(new DuelSolver(DEFAULT_RULES).worthOfRows(standing), [1, 1, 1, 0.5, 0, 0, 0, 0]);
});

Deno.test("D-5 a player who is behind loses with the last strike, but not with an earlier one", () => {
  const afterStrike = (myStrikes) =>
    new DuelSolver(DEFAULT_RULES).worthOfRows({ roundsLeft: 3, second: false, lead: -10, myStrikes, theirStrikes: 0 })
      .at(-1);
  assert.equal(afterStrike(2), 0);
  assert(afterStrike(1) > 0.1);
});
