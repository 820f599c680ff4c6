import assert from "node:assert/strict";
import { createAnitrocBot } from "../../../ai/anitroc/bot.ts";
import { createGame, reroll } from "../../../lib/anitroc/game.ts";
import { positionOf } from "../../../lib/anitroc/position.ts";
import { DEFAULT_RULES as rules } from "../../../lib/anitroc/rules.ts";
import { assertNear } from "../../support/assertions.ts";
import { cases } from "../../support/games.ts";

const bot = createAnitrocBot();
const sorted = (keeps) => keeps.map((keep) => keep.join("")).sort();
const bestKeepsIn = ({ options }) =>
  sorted(options.filter(({ value }) => value > options[0].value - 1e-9).map(({ keep }) => keep));

Deno.test("D-4 the best keeps in a solo game are those that another program found", () => {
  for (const { dice, rollsLeft, score, bestKeeps } of cases("anitroc-advice.jsonl")) {
    const advice = bot.advise({ rules, dice, rollsLeft });
    assert.deepEqual([advice.score, bestKeepsIn(advice)], [score, sorted(bestKeeps)]);
  }
});

Deno.test("D-4 advice lists every keep by value, and rerolls the dice that its choice leaves", () => {
  const { keep, reroll, options } = bot.advise({ rules, dice: [6, 2, 3, 2, 4], rollsLeft: 1 });
  assert.deepEqual([keep, reroll, options.length], [[2, 2, 3, 4], [0], 24]);
  const values = options.map(({ value }) => value);
  assert.deepEqual(values, values.toSorted((first, second) => second - first));
});

Deno.test("D-4 a solo value is this round's points and what the remaining lives are worth", () => {
  const life = bot.figures(rules).expectedScore / rules.strikes;
  const valueOf = (dice) => bot.advise({ rules, dice, rollsLeft: 0, strikes: 1 }).options[0].value;
  assertNear(valueOf([2, 2, 5, 5, 5]), 40 + 2 * life);
  assertNear(valueOf([1, 2, 3, 5, 6]), life);
});

Deno.test("D-4 one bot keeps its strategies and its rules apart", () => {
  assertNear(bot.figures({ rolls: 2, strikes: 3 }).expectedScore, 1037.826772);
  assertNear(bot.figures({ rolls: 2, strikes: 3 }, "greedy").expectedScore, 693.578629);
  assertNear(bot.figures({ rolls: 1, strikes: 3 }).expectedScore, 109.038462);
});

Deno.test("D-4 an impossible question is refused", async () => {
  assert.throws(() => bot.advise({ rules, dice: [1, 2, 3, 4, 7], rollsLeft: 1 }), RangeError);
  assert.throws(() => bot.advise({ rules, dice: [1, 2, 3, 4, 5], rollsLeft: 4 }), RangeError);
  assert.throws(() => bot.figures({ rolls: 0, strikes: 3 }), RangeError);
  await assert.rejects(bot.prepareDuel(rules, 21), RangeError);
});

Deno.test("D-5 the best keeps and chances in a duel are those that another program found", () => {
  for (const { dice, rollsLeft, bestKeeps, chance, ...duel } of cases("anitroc-duel.jsonl")) {
    const advice = bot.advise({ rules, dice, rollsLeft, duel });
    assert.deepEqual(bestKeepsIn(advice), sorted(bestKeeps));
    assertNear(advice.options[0].value, chance);
  }
});

Deno.test("D-5 once a duel is won or lost, the bot plays for points", () => {
  for (const lead of [-900, 900]) {
    const duel = { roundsLeft: 1, lead, myStrikes: 0, theirStrikes: 3, second: true };
    assert.deepEqual(bot.advise({ rules, dice: [6, 6, 1, 6, 2], rollsLeft: 2, duel }).keep, [6, 6, 6]);
  }
});

Deno.test("D-6 duels really played agree with the exact chance", async () => {
  const short = { rolls: 2, strikes: 1 };
  let score = 0;
  for (let seed = 0; seed < 2000; seed++) {
    let game = createGame({ seed, rounds: 2, ...short });
    while (!game.isOver) game = reroll(game, bot.advise(positionOf(game)).reroll);
    score += (1 + Math.sign(game.players[0].score - game.players[1].score)) / 2;
  }
  assertNear(score / 2000, await bot.prepareDuel(short, 2), 0.035);
});

Deno.test("D-5 a duel's chance does not depend on which other duels the bot has solved", async () => {
  for (const other of [{ rolls: 2, strikes: 3 }, { rolls: 2, strikes: 1 }, { rolls: 1, strikes: 1 }]) {
    assert.equal(await bot.prepareDuel(other, 3), await createAnitrocBot().prepareDuel(other, 3));
  }
});
