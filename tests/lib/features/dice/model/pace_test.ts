import assert from "node:assert/strict";
import { createGame, decisionsOf } from "../../../../../lib/anitroc/game.ts";
import { isSolved, startDice } from "../../../../../lib/features/dice/model/game.ts";
import { diceSession } from "../../../../../lib/features/dice/model/session.ts";
import { DicePace } from "../../../../../lib/features/dice/model/pace.ts";
import { dice, nextTurn, rerolled, servicesWith } from "../../../../support/play.ts";

/** A pace whose one timer fires only when the test says. */
function paced(state) {
  const session = diceSession(servicesWith(), state);
  const clock = { timer: undefined };
  const later = (ms, work) => (clock.timer = { ms, work }, () => clock.timer = undefined);
  const pace = new DicePace({ after: later }, session);
  const finishTumbling = () => {
    while (pace.isTumbling) clock.timer.work();
  };
  return { session, pace, clock, finishTumbling };
}

Deno.test("T-5 a human's finished round stays on the table until they go on", async () => {
  const { pace, clock, finishTumbling } = paced(await dice(["human"]));
  finishTumbling();
  pace.advance();
  assert.deepEqual([pace.showsResult, clock.timer], [true, undefined]);
  pace.advance();
  assert.deepEqual([pace.showsResult, pace.isTumbling], [false, true]);
});

Deno.test("T-5 a bot decides when its timer fires, sooner at a higher speed, and never while paused", async () => {
  const { session, pace, clock, finishTumbling } = paced(await dice(["optimal"]));
  finishTumbling();
  const usualMs = clock.timer.ms;
  pace.changeSpeed(1);
  assert.deepEqual([clock.timer.ms, session.state.game.last], [usualMs / 2, null]);
  clock.timer.work();
  assert.equal(decisionsOf(session.state.game).length, 1);
  pace.togglePause();
  finishTumbling();
  assert.equal(clock.timer, undefined);
});

Deno.test("T-5 a bot whose turn came before the duel was solved goes on once it is", async () => {
  const { session, clock } = paced(rerolled(startDice(createGame({ seed: 1, rounds: 1 }), ["human", "optimal"])));
  assert.equal(clock.timer, undefined);
  while (!isSolved(session.state)) await nextTurn();
  assert.notEqual(clock.timer, undefined);
});

Deno.test("D-10 each round of a duel stays until the player goes on, even when the bot plays on alone", async () => {
  const start = rerolled(await dice(["human", "casual"], { seed: 5, strikes: 1, rounds: 3 }));
  const { session, pace, clock } = paced(start);
  for (const rounds of [1, 2]) {
    while (clock.timer) clock.timer.work();
    pace.enter("soon");
    assert.deepEqual([pace.showsResult, session.state.game.players[1].rounds], [true, rounds]);
    pace.enter("fresh");
  }
});
