import assert from "node:assert/strict";
import { createGame, reroll } from "../../../lib/anitroc/game.ts";
import { positionOf, positionProblem } from "../../../lib/anitroc/position.ts";
import { DEFAULT_RULES as rules } from "../../../lib/anitroc/rules.ts";

const STRIKE = [1, 2, 3, 5, 6];
const stopOn = (game, dice) => reroll({ ...game, dice }, []);
const problemWith = (standing) =>
  positionProblem({
    rules,
    rollsLeft: 0,
    duel: { roundsLeft: 5, lead: 0, myStrikes: 0, theirStrikes: 0, second: false, ...standing },
  });

Deno.test("D-4 a solo position has the strikes so far, and nothing that could foretell the dice", () => {
  const game = stopOn(createGame({ seed: 1 }), STRIKE);
  assert.deepEqual(positionOf(game), { rules, dice: game.dice, rollsLeft: 3, strikes: 1 });
});

Deno.test("D-5 a duel is seen from the side of the player to decide", () => {
  const second = stopOn(createGame({ seed: 1, rounds: 3 }), [6, 6, 6, 6, 1]);
  assert.deepEqual([second, stopOn(second, STRIKE)].map((game) => positionOf(game).duel), [
    { roundsLeft: 3, lead: -100, myStrikes: 0, theirStrikes: 0, second: true },
    { roundsLeft: 2, lead: 100, myStrikes: 0, theirStrikes: 1, second: false },
  ]);
});

Deno.test("D-5 the most extreme standings that a duel can reach are accepted", () => {
  for (
    const standing of [{ roundsLeft: 20, second: true, lead: -200 }, { roundsLeft: 19, lead: 200 }, {
      myStrikes: 2,
      theirStrikes: 3,
    }]
  ) {
    assert.equal(problemWith(standing), undefined);
  }
});

Deno.test("D-5 a position that no game reaches is refused, with the reason", () => {
  assert.match(positionProblem({ rules, rollsLeft: 4 }), /rolls left is 0 to 3/);
  assert.match(positionProblem({ rules, rollsLeft: 0, strikes: 3 }), /strikes so far is 0 to 2/);
  assert.match(problemWith({ roundsLeft: 0 }), /rounds left is 1 to 20/);
  assert.match(problemWith({ myStrikes: 3 }), /your number of strikes is 0 to 2/);
  assert.match(problemWith({ roundsLeft: 20, theirStrikes: 1 }), /opponent's number of strikes is 0 to 0/);
  assert.match(problemWith({ roundsLeft: 19, lead: 210 }), /lead is -200 to 200/);
  assert.match(problemWith({ lead: 15 }), /multiple of 10/);
});
