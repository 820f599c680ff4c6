import assert from "node:assert/strict";
import { createGame, decisionsOf } from "../../../../../lib/anitroc/game.ts";
import { startDice } from "../../../../../lib/features/dice/model/game.ts";
import { diceSession } from "../../../../../lib/features/dice/model/session.ts";
import { formatSavedGame } from "../../../../../lib/store/saved_game.ts";
import { assertNear } from "../../../../support/assertions.ts";
import { dice, latestSave, servicesWith } from "../../../../support/play.ts";

const STOP = { type: "reroll", actor: 0, positions: [] };

Deno.test("L-2 a duel's bot waits until the duel is solved, and then plays its round", async () => {
  const session = diceSession(servicesWith(), startDice(createGame({ seed: 1, rounds: 1 }), ["human", "optimal"]));
  session.dispatch(STOP);
  session.step();
  assert.equal(decisionsOf(session.state.game).length, 1);
  await session.settled();
  assertNear(session.state.firstPlayerChance, 0.479463);
  assert(session.state.game.isOver);
});

Deno.test("S-6 a bot's decision and a hint are stored before they are shown", async () => {
  const services = servicesWith();
  const session = diceSession(services, await dice(["human", "casual"]));
  let changes = 0;
  session.onChange((state) => {
    assert.equal(latestSave(services.store), formatSavedGame({ kind: "anitroc", state }));
    changes++;
  });
  for (const action of [{ type: "hint", actor: 0 }, { type: "coach", actor: 0 }, STOP]) session.dispatch(action);
  await session.settled();
  assert(changes > 3);
});

Deno.test("S-2 a game that is only watched is not kept", async () => {
  const services = servicesWith();
  const session = diceSession(services, await dice(["casual"], { rolls: 2 }));
  await session.settled();
  assert.deepEqual([session.state.game.isOver, latestSave(services.store)], [true, undefined]);
});

Deno.test("N-7 once unseeded, each decision rolls from a fresh seed, and the game is stored whole", async () => {
  const outcomes = new Set();
  for (const first of [10, 20, 30]) {
    let seed = first;
    const services = { ...servicesWith(), host: { randomSeed: () => seed++ } };
    const session = diceSession(services, await dice(["human", "human"], { rounds: 3 }));
    const rerollAll = () =>
      session.dispatch({ type: "reroll", actor: session.state.game.turn, positions: [0, 1, 2, 3, 4] });
    rerollAll();
    session.dispatch({ type: "unseed" });
    for (let count = 0; count < 3; count++) rerollAll();
    const [{ saved: { state } }] = services.store.unfinished();
    assert.deepEqual([state.game, state.reseeds], [session.state.game, [first, first + 1, first + 2]]);
    outcomes.add(state.game.dice.join());
    session.close();
  }
  assert.equal(outcomes.size, 3);
});
