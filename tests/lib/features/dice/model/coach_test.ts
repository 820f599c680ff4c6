import assert from "node:assert/strict";
import { decisionsOf } from "../../../../../lib/anitroc/game.ts";
import { reportOn } from "../../../../../lib/features/dice/model/coach.ts";
import { assertNear } from "../../../../support/assertions.ts";
import { dice, diceBot, playedOut } from "../../../../support/play.ts";

const GAMES = [["casual"], ["optimal"], ["greedy", "casual"], ["optimal", "optimal"]];

async function reported(seats) {
  const { game, firstPlayerChance } = playedOut(await dice(seats, { seed: 2, rolls: 3, rounds: seats[1] ? 5 : null }));
  return { game, ...reportOn(diceBot, game, 0, firstPlayerChance) };
}

Deno.test("D-7 skill and luck add up to the result less the expectation", async () => {
  for (const seats of GAMES) {
    const { skill, luck, result, expectation } = await reported(seats);
    assertNear(skill + luck, result - expectation);
  }
});

Deno.test("D-8 a game of fixed length is measured against best play over that length", async () => {
  const { game } = playedOut(await dice(["casual"], { rounds: 10 }));
  const { expectation, skill, luck } = reportOn(diceBot, game, 0);
  assert.equal(expectation.toFixed(2), "691.77");
  assertNear(expectation + skill + luck, game.players[0].score);
});

Deno.test("D-7 best play costs nothing, and other play does", async () => {
  for (const seats of GAMES) assert.equal((await reported(seats)).skill === 0, seats[0] === "optimal");
});

Deno.test("D-7 in a duel the player's own decisions are rated, and the opponent's errors are gifts", async () => {
  const { game, ratings, skill, gifts } = await reported(["greedy", "casual"]);
  assert.equal(ratings.length, decisionsOf(game).filter(({ before }) => before.turn === 0).length);
  assert(gifts > 0);
  assertNear(gifts - skill, ratings.reduce((sum, { cost }) => sum + cost, 0));
});
