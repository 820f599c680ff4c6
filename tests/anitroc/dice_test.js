import assert from "node:assert/strict";
import { createAnitrocBot } from "../../ai/anitroc/bot.ts";
import { createGame, decisionsOf } from "../../lib/anitroc/game.ts";
import { botAction, startDice, updateDice } from "../../lib/play/anitroc.ts";
import { reportOn } from "../../lib/play/coach.ts";

const bot = createAnitrocBot();
const assertNear = (actual, expected, tolerance = 1e-6) =>
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);

function playOut(options, seats) {
  let state = startDice(createGame(options), seats);
  while (!state.game.isOver) state = updateDice(state, botAction(state, bot));
  return state.game;
}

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
