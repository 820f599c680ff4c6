import assert from "node:assert/strict";
import { createGame, positionsToReroll, reroll } from "../../../../../lib/anitroc/game.ts";
import { positionOf } from "../../../../../lib/anitroc/position.ts";
import { COMBINATIONS, getScore } from "../../../../../lib/anitroc/scoring.ts";
import { priceOfStrike, rate } from "../../../../../lib/features/dice/model/coach.ts";
import { describeRating, explainSlip } from "../../../../../lib/features/dice/view/coaching.ts";
import { assertNear } from "../../../../support/assertions.ts";
import { diceBot } from "../../../../support/play.ts";

const rated = (game, keep) => rate(diceBot, reroll(game, positionsToReroll(game.dice, keep)).last);
const lastRoll = (options) => ({ ...createGame({ seed: 1, ...options }), dice: [2, 2, 3, 4, 6], rollsLeft: 1 });

Deno.test("D-9 the coach gives the risk where that decides, and the points where they do", () => {
  assert.deepEqual(describeRating(rated(lastRoll({}), [2, 2, 3, 4])), [
    "Coach: from 2 2 3 4 6, keeping 2 2 3 4 was best.",
    "It averages 15 points, and strikes out 1 time in 6.",
  ]);
  assert.match(
    explainSlip(rated(lastRoll({}), [2, 2])).join(" "),
    /^Keeping 2 2 strikes out .*; keeping 2 2 3 4, .* That outweighs/,
  );
  assert.match(
    explainSlip(rated(lastRoll({ rounds: 2, solo: true }), [2, 2, 3, 4])).join(" "),
    /^Keeping 2 2 3 4 averages 15 points; keeping 2 2 averages 24\. That is worth a strike/,
  );
});

Deno.test("D-9 in a solo game a slip costs the points given up and the added risk at the price of a strike", () => {
  for (const options of [{}, { rounds: 40, strikes: 1, solo: true }]) {
    const rating = rated(lastRoll(options), [6]);
    const { best, chosen, cost } = rating;
    assertNear(cost, best.points - chosen.points + priceOfStrike(rating) * (chosen.odds[7] - best.odds[7]));
  }
});

/** What each way for the missing dice to fall would score. */
function scoresAfter(keep) {
  return keep.length === 5 ? [getScore(keep)] : [1, 2, 3, 4, 5, 6].flatMap((face) => scoresAfter([...keep, face]));
}

/** What a sentence claims, as a measure of a round's score, and its two figures. */
function claimOf(sentence) {
  const aim = COMBINATIONS.find(({ name }) => sentence.includes(`makes ${name}`));
  const isRisk = sentence.includes("strikes out");
  const measure = aim ? (score) => score >= aim.points : isRisk ? (score) => score === 0 : (score) => score;
  const figures = [
    ...sentence.matchAll(/never|every time|1 time in ([\d,]+)|([\d.]+)%|(?:scores|averages) (\d+(?:\.\d+)?)/g),
  ]
    .map(([words, tries, percent, points]) =>
      tries ? 1 / tries.replace(",", "") : percent ? percent / 100 : Number(points ?? words !== "never")
    );
  return { measure, figures, isRisk };
}

Deno.test("D-9 the figures given for a slip on the last roll are those found by counting, and favour the best keep", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const options = [{}, { rounds: 10, solo: true }, { rounds: 2 }][seed % 3];
    const start = createGame({ seed, rolls: 2, ...options });
    const game = seed % 2 ? reroll(start, []) : start;
    for (const { keep } of diceBot.advise(positionOf(game)).options.filter(({ keep }) => keep.length >= 2)) {
      const rating = rated(game, keep);
      const [sentence] = explainSlip(rating);
      if (rating.cost === 0 || sentence.includes("almost nothing")) continue;
      const { measure, figures, isRisk } = claimOf(sentence);
      [keep, rating.best.keep].map(scoresAfter).forEach((scores, index) => {
        const counted = scores.reduce((sum, score) => sum + measure(score), 0) / scores.length;
        assertNear(figures[index], counted, 0.075 * counted + (counted > 1 ? 0.5 : 0.005));
      });
      assert.equal(figures[0] > figures[1], isRisk, sentence);
      kinds.add(/strikes|makes|averages/.exec(sentence)[0]);
    }
  }
  assert.equal(kinds.size, 3);
});
