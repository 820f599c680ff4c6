import assert from "node:assert/strict";
import { reportPages } from "../../../../../lib/features/dice/view/report.ts";
import { assertNear } from "../../../../support/assertions.ts";
import { dice, diceBot, playedOut } from "../../../../support/play.ts";

Deno.test("D-7 there is a report for each human, or for the bot that was watched", async () => {
  const titles = async (...seats) => reportPages(diceBot, await dice(seats)).map(({ title }) => title);
  assert.deepEqual(await titles("human", "casual"), ["Skill and luck"]);
  assert.deepEqual(await titles("human", "human"), ["Skill and luck: Player 1", "Skill and luck: Player 2"]);
  assert.deepEqual(await titles("optimal"), ["Skill and luck: Optimal bot"]);
});

Deno.test("D-7 the figures on the page add up as they are printed", async () => {
  for (const seats of [["human"], ["human", "casual"]]) {
    const [{ blocks: [{ rows }] }] = reportPages(diceBot, playedOut(await dice(seats)));
    const [expected, skill, luck, result] = rows.map(([, figure]) => parseFloat(figure.replaceAll(",", "")));
    assertNear(expected + skill + luck, result);
  }
});
