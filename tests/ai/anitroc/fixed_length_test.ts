import assert from "node:assert/strict";
import { getScore } from "../../../lib/anitroc/scoring.ts";
import { assertNear } from "../../support/assertions.ts";
import { diceBot } from "../../support/play.ts";

function remembering(work) {
  const known = new Map();
  return (...question) => {
    const key = question.join("|");
    if (!known.has(key)) known.set(key, work(...question));
    return known.get(key);
  };
}

/** Every way for the missing dice to fall, in order, counted by the hand that it makes. */
const fallsOnto = remembering((kept) => {
  let hands = [[...kept]];
  while (hands[0].length < 5) hands = hands.flatMap((hand) => [..."123456"].map((face) => [...hand, face]));
  return [...Map.groupBy(hands, (hand) => hand.sort().join(""))].map((
    [hand, ways],
  ) => [hand, ways.length / hands.length]);
});

const keepsFrom = remembering((hand) =>
  Array.from({ length: 32 }, (_, mask) => [...hand].filter((_, position) => mask & (1 << position)).join(""))
);

/** Tries all 32 keeps at every roll of a whole game. It shares only the score table with the bot. */
function bruteForce(rolls) {
  const fresh = (rounds, lives) => rounds === 0 || lives === 0 ? 0 : keeping("", rolls, rounds, lives);
  const keeping = remembering((kept, rollsLeft, rounds, lives) => {
    if (kept.length < 5) {
      return fallsOnto(kept).reduce(
        (sum, [hand, chance]) => sum + chance * holding(hand, rollsLeft - 1, rounds, lives),
        0,
      );
    }
    const points = getScore([...kept].map(Number));
    return points + fresh(rounds - 1, points > 0 ? lives : lives - 1);
  });
  const holding = remembering((hand, rollsLeft, rounds, lives) =>
    Math.max(...(rollsLeft > 0 ? keepsFrom(hand) : [hand]).map((kept) => keeping(kept, rollsLeft, rounds, lives)))
  );
  return { fresh, keeping };
}

Deno.test("D-8 the best score over a few rounds is what brute force finds", () => {
  for (const rolls of [1, 2, 4]) {
    const { fresh } = bruteForce(rolls);
    for (const strikes of [1, 2, 3]) {
      for (const rounds of [1, 2, 5]) {
        assertNear(diceBot.figures({ rolls, strikes }, "optimal", rounds).expectedScore, fresh(rounds, strikes), 1e-9);
      }
    }
  }
});

Deno.test("D-8 every keep of every hand has the value that brute force finds, and the best comes first", () => {
  const { keeping } = bruteForce(3);
  for (const [hand] of fallsOnto("")) {
    for (const rollsLeft of [1, 2]) {
      const dice = [...hand].map(Number);
      const { options } = diceBot.advise({
        rules: { rolls: 3, strikes: 2 },
        dice,
        rollsLeft,
        roundsLeft: 4,
        strikes: 1,
      });
      for (const { keep, value } of options) assertNear(value, keeping(keep.join(""), rollsLeft, 4, 1), 1e-9);
      assert(options.every(({ value }) => value <= options[0].value));
    }
  }
});

Deno.test("D-8 a game too long to be finished is worth what the endless one is", () => {
  const rules = { rolls: 2, strikes: 1 };
  assertNear(diceBot.figures(rules, "optimal", 100).expectedScore, diceBot.figures(rules).expectedScore, 0.1);
  assert.throws(() => diceBot.figures(rules, "optimal", 101), /1 to 100/);
});
