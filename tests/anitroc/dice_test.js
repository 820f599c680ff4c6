import assert from "node:assert/strict";
import { createAnitrocBot } from "../../ai/anitroc/bot.ts";
import { SoloSimulation } from "../../ai/anitroc/simulation.ts";
import { createGame, decisionsOf, facesRolled, reroll } from "../../lib/anitroc/game.ts";
import { DEFAULT_RULES as rules } from "../../lib/anitroc/rules.ts";
import { getScore } from "../../lib/anitroc/scoring.ts";
import { botAction, startDice, updateDice } from "../../lib/play/anitroc.ts";
import { reportOn } from "../../lib/play/coach.ts";
import { Random } from "../../lib/random.ts";
import { cases } from "../support/games.ts";

const bot = createAnitrocBot();
const assertNear = (actual, expected, tolerance = 1e-6) =>
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
const keepsOf = (keeps) => keeps.map((keep) => keep.join("")).sort();
const bestKeeps = ({ options }) =>
  keepsOf(options.filter(({ value }) => value > options[0].value - 1e-9).map(({ keep }) => keep));

function playOut(options, seats) {
  let state = startDice(createGame(options), seats);
  while (!state.game.isOver) state = updateDice(state, botAction(state, bot));
  return state.game;
}

Deno.test("D-1 all 7,776 rolls score as the table says, in any order, and bad dice are refused", () => {
  const counts = {};
  for (let roll = 0; roll < 6 ** 5; roll++) {
    const score = getScore(Object.freeze([...roll.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1)));
    counts[score] = (counts[score] ?? 0) + 1;
  }
  assert.deepEqual(counts, { 200: 6, 100: 150, 50: 240, 40: 300, 30: 1200, 20: 960, 10: 1800, 0: 3120 });
  assert.deepEqual([[1, 2, 3, 3, 4], [1, 3, 4, 5, 6], [1, 2, 3, 5, 6]].map(getScore), [20, 20, 0]);
  for (const dice of [[], [1, 2, 3, 4], [1, 2, 3, 4, 7], [1, 2, 3, 4, 1.5]]) {
    assert.throws(() => getScore(dice), RangeError);
  }
});

Deno.test("D-2 kept dice stay in place, a round ends on a stop or the last roll, and strikes end the game", () => {
  const start = createGame({ seed: 5 });
  for (const position of [0, 2, 4]) {
    assert.deepEqual(reroll(start, [position]).dice.with(position, 0), start.dice.with(position, 0));
  }
  assert.equal(reroll(start, []).players[0].score, getScore(start.dice));
  assert.deepEqual([[0], [1], [2]].reduce((game, positions) => reroll(game, positions), start).players[0].rounds, 1);
  const ended = playOut({ seed: 1, rolls: 1, strikes: 2 }, ["casual"]);
  assert.equal(ended.players[0].strikes, 2);
  assert.equal(facesRolled(ended).reduce((sum, count) => sum + count), 5 * ended.players[0].rounds);
  const wrongs = [
    () => reroll(ended, []),
    () => reroll(start, [5]),
    () => reroll(createGame({ seed: 1, rolls: 1 }), [0]),
    () => createGame({ seed: -1 }),
    () => createGame({ seed: 1, rolls: 7 }),
  ];
  for (const wrong of wrongs) assert.throws(wrong, RangeError);
});

Deno.test("D-3 draws have no modulo bias", () => {
  const random = new Random(1);
  // With this bound a plain remainder would fall in the lowest third half of the time.
  const low = Array.from({ length: 30_000 }, () => random.below(3 << 28)).filter((draw) => draw < 1 << 28);
  assertNear(low.length, 10_000, 350);
});

Deno.test("D-4 the solo bot gives the exact figures and every best keep", () => {
  const exact = [[1, 109.038462, 7.476923, 109.038462], [2, 1037.826772, 33.063307, 693.578629], [
    4,
    7158894275 / 156556,
    782.109957,
    4494.538477,
  ]];
  for (const [rolls, score, rounds, greedy] of exact) {
    assertNear(bot.figures({ rolls, strikes: 3 }).expectedScore, score);
    assertNear(bot.figures({ rolls, strikes: 3 }).expectedRounds, rounds);
    assertNear(bot.figures({ rolls, strikes: 3 }, "greedy").expectedScore, greedy);
  }
  for (const { dice, rollsLeft, score, bestKeeps: expected } of cases("anitroc-advice.jsonl")) {
    const advice = bot.advise({ rules, dice, rollsLeft });
    assert.deepEqual([advice.score, bestKeeps(advice)], [score, keepsOf(expected)]);
  }
});

Deno.test("D-5 the duel bot gives the exact chances, and among equals takes more points", async () => {
  for (const { dice, rollsLeft, bestKeeps: expected, chance, ...duel } of cases("anitroc-duel.jsonl")) {
    const advice = bot.advise({ rules, dice, rollsLeft, duel });
    assert.deepEqual(bestKeeps(advice), keepsOf(expected));
    assertNear(advice.options[0].value, chance);
  }
  for (const [rounds, chance] of [[1, 0.479463007], [3, 0.494978408], [10, 0.497941326]]) {
    assertNear(await bot.prepareDuel(rules, rounds), chance);
  }
  for (const lead of [-900, 900]) {
    const duel = { roundsLeft: 1, lead, myStrikes: 0, theirStrikes: 3, second: true };
    assert.deepEqual(bot.advise({ rules, dice: [6, 6, 1, 6, 2], rollsLeft: 2, duel }).keep, [6, 6, 6]);
  }
});

Deno.test("D-6 games really played agree with the exact figures", async () => {
  for (const strategy of ["optimal", "greedy", "casual"]) {
    const scores = [];
    new SoloSimulation(rules, strategy, 1).play(Infinity, (score) => scores.push(score) < 3000);
    const { expectedScore } = bot.figures(rules, strategy);
    assertNear(scores.reduce((sum, score) => sum + score) / scores.length, expectedScore, 0.04 * expectedScore);
  }
  const duels = Array.from(
    { length: 2000 },
    (_, seed) => playOut({ seed, rounds: 2, rolls: 2, strikes: 1 }, ["optimal", "optimal"]),
  );
  const score = duels.reduce((sum, { players }) => sum + (1 + Math.sign(players[0].score - players[1].score)) / 2, 0);
  assertNear(score / duels.length, await bot.prepareDuel({ rolls: 2, strikes: 1 }, 2), 0.035);
  assert(duels.some(({ players }) => players[0].rounds === 1 && players[1].rounds === 2), "the other plays on");
});

Deno.test("D-7 skill and luck add up to the result less the expectation, and best play costs nothing", async () => {
  for (
    const [rounds, seats] of [[null, ["casual"]], [null, ["optimal"]], [5, ["greedy", "casual"]], [5, [
      "optimal",
      "optimal",
    ]]]
  ) {
    const game = playOut({ seed: 2, rounds, rolls: 3 }, seats);
    const { skill, luck, result, expectation, ratings } = reportOn(
      bot,
      game,
      0,
      rounds && await bot.prepareDuel(game.rules, rounds),
    );
    assertNear(skill + luck, result - expectation);
    assert.equal(skill === 0, seats[0] === "optimal");
    assert.equal(ratings.length, decisionsOf(game).filter(({ before }) => before.turn === 0).length);
  }
});
