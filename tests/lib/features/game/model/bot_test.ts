import assert from "node:assert/strict";
import { timeForMove } from "../../../../../lib/gomoku/time_manager.ts";
import { defaultMs, outcomeOf } from "../../../../../lib/features/game/model/game.ts";
import { gomokuSession } from "../../../../../lib/features/game/model/session.ts";
import { after } from "../../../../support/games.ts";
import { analysisOf, gomoku, movesOf, nextTurn, played, servicesWith, slowAdvisor } from "../../../../support/play.ts";

const control = { base: 60_000, increment: 0 };

Deno.test("G-7 the bot takes a draw, or passes in turn, only when it stands worse", async () => {
  for (const [blackChance, outcome] of [[0.9, "draw"], [0.5, null]]) {
    for (const word of ["draw", "pass"]) {
      const advisor = ({ turn }) =>
        Promise.resolve(analysisOf("o1", { chance: turn === "black" ? blackChance : 1 - blackChance }));
      const session = gomokuSession(
        servicesWith(advisor),
        played(gomoku("human bot", after("h8 i9 a1 a3", { rules: "renju" })), word),
      );
      await session.settled();
      assert.deepEqual([outcomeOf(session.state), session.state.drawOffer], [outcome, null]);
    }
  }
});

Deno.test("L-4 the bot keeps to its budget and to a given time, and waits while the clock is stopped", async () => {
  for (const [ms, most] of [[defaultMs(control), timeForMove({ left: 60_000, increment: 0 }).most], [70, 70]]) {
    const advisor = slowAdvisor();
    const session = gomokuSession(servicesWith(advisor), gomoku("bot human", after(""), { control, ms }), {
      now: () => 0,
    });
    await nextTurn();
    session.dispatch({ type: "pause" });
    assert.deepEqual(advisor.questions.map(({ limits, signal }) => [limits.ms, signal.aborted]), [[most, true]]);
    session.close();
  }
});

Deno.test("L-4 only level 8, in Workers, thinks on a person's time; nobody waits for it or hears of it", async () => {
  for (const [level, usesWorkers, count] of [[8, true, 1], [7, true, 0], [8, false, 0]]) {
    const advisor = slowAdvisor();
    const session = gomokuSession(
      { ...servicesWith(advisor), usesWorkers },
      gomoku("human bot", after("a1 b2"), { level }),
    );
    await nextTurn();
    await session.settled();
    assert.deepEqual([advisor.questions.length, session.busyMs], [count, undefined]);
    session.dispatch({ type: "pause" });
    for (const { signal, onProgress, answer } of advisor.questions) {
      assert.deepEqual([signal.aborted, onProgress], [true, undefined]);
      answer(analysisOf("c3"));
    }
    await nextTurn();
    assert.deepEqual([movesOf(session.state), session.state.thought], ["a1 b2", null]);
    session.close();
  }
});

Deno.test("L-4 time runs out with no action, and closing keeps the time but for a stop of the program", async () => {
  let now = 0;
  const services = servicesWith(slowAdvisor());
  const kept = gomokuSession(services, gomoku("human human", after("a1"), { control }), { now: () => now });
  now = 600_000;
  kept.dispatch({ type: "tick" });
  now += 700;
  kept.close();
  assert.deepEqual([...services.store.unfinished()][0].saved.state.clock.left, [60_000, 59_300]);

  const short = gomokuSession(services, gomoku("human human", after(""), { control: { base: 5, increment: 0 } }), {
    now: () => now,
  });
  now += 5;
  assert.equal((await new Promise((resolve) => short.onChange(resolve))).ending.reason, "time");
  short.close();
});
