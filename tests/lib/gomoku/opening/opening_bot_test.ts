import assert from "node:assert/strict";
import { formatPoint, formatPoints } from "../../../../lib/gomoku/coordinates.ts";
import { takeStep } from "../../../../lib/gomoku/opening/opening.ts";
import { chooseOpeningStep } from "../../../../lib/gomoku/opening/opening_bot.ts";
import { OPENING_RULE_NAMES } from "../../../../lib/gomoku/opening/opening_rules.ts";
import { advise } from "../../../support/engine.ts";
import { openingAfter } from "../../../support/openings.ts";

const choose = (opening, level = 8, seed = 1) =>
  chooseOpeningStep(opening, advise, { level, seed, limits: { nodes: 6000 } });

async function playedOut(rule, level, seed) {
  let opening = openingAfter(rule, "");
  while (opening.decision) opening = takeStep(opening, await choose(opening, level, seed)).opening;
  return formatPoints(opening.game.moves);
}

Deno.test("O-4 the bot takes every role of every rule, and one seed repeats its opening", async () => {
  for (const rule of OPENING_RULE_NAMES.slice(1)) {
    assert.equal(await playedOut(rule, 1, 1), await playedOut(rule, 1, 1));
    assert.notEqual(await playedOut(rule, 4, 2), await playedOut(rule, 8, 3));
  }
});

Deno.test("O-4 the bot takes the better color", async () => {
  assert.equal((await choose(openingAfter("swap2", "h8, a1, h9"))).type, "swap");
  assert.equal((await choose(openingAfter("swap2", "a1, h8, o15"))).type, "stay");
  assert.equal((await choose(openingAfter("swap2", "h8, a1, h9, more, o1, i8"))).type, "stay");
});

Deno.test("O-4 the bot keeps the worst of the fifth moves, and offers ten where they are all good", async () => {
  assert.equal(formatPoint((await choose(openingAfter("rif", "h8, h9, i9, g7, offer i8 a15"))).point), "a15");
  assert.equal((await choose(openingAfter("taraguchi", "h8, h9, i9, e5"))).type, "more");
});
