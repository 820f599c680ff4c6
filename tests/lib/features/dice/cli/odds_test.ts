import assert from "node:assert/strict";
import { fives, json } from "../../../../support/program.ts";

Deno.test("C-4 odds gives the exact figures", async () => {
  assert.equal((await json("anitroc odds --rounds 1")).firstPlayerChance.toFixed(6), "0.479463");
  assert.match((await fives("anitroc odds")).output, /optimal +45,727\.37/);
});

Deno.test("D-8 odds with rounds adds the solo score, and has no chance past the longest duel", async () => {
  const { soloScore, firstPlayerChance, optimal, solo } = await json("anitroc odds --rounds 21");
  assert.deepEqual([firstPlayerChance, soloScore, Math.round(optimal.expectedScore)], [
    null,
    solo.optimal.expectedScore,
    45727,
  ]);
  assert(soloScore > solo.greedy.expectedScore);
  assert.match((await fives("anitroc odds --rounds 21")).output, /solo game of 21 rounds[^]*No duel is that long/);
});
