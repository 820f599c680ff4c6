import assert from "node:assert/strict";
import { formatPoint, parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { gomokuSession } from "../../../../../lib/features/game/model/session.ts";
import { after } from "../../../../support/games.ts";
import {
  analysisOf,
  gomoku,
  latestSave,
  movesOf,
  nextTurn,
  played,
  servicesWith,
  slowAdvisor,
} from "../../../../support/play.ts";
import { pause } from "../../../../support/program.ts";

const move = (name) => ({ type: "move", actor: 0, point: parsePoint(name) });

Deno.test("L-3 an answer that comes after an undo is dropped, and the search is told to stop", async () => {
  const advisor = slowAdvisor();
  const session = gomokuSession(servicesWith(advisor), gomoku());
  session.dispatch(move("a1"));
  await nextTurn();
  session.dispatch({ type: "undo", actor: 0 });
  session.dispatch(move("b2"));
  await nextTurn();
  const [first, second] = advisor.questions;
  first.answer(analysisOf("c3"));
  second.answer(analysisOf("d4"));
  await session.settled();
  assert.deepEqual([movesOf(session.state), first.signal.aborted], ["b2 d4", true]);
});

Deno.test("L-3 the bot plays at its level, and a hint comes from the strongest", async () => {
  const levels = [];
  const advisor = (_, { level }) => Promise.resolve(analysisOf(`a${levels.push(level)}`));
  const session = gomokuSession(servicesWith(advisor), gomoku("bot human", after(""), { level: 2 }));
  await session.settled();
  session.dispatch({ type: "hint", actor: 1 });
  await session.settled();
  assert.deepEqual([levels, movesOf(session.state), formatPoint(session.state.hint.point)], [[2, 8], "a1", "a2"]);
});

Deno.test("L-3 a bot's illegal move is an error, not a message", async () => {
  const advisor = () => Promise.resolve(analysisOf("a1"));
  await assert.rejects(gomokuSession(servicesWith(advisor), gomoku("bot bot")).settled(), /occupied/);
});

Deno.test("S-6 whatever a listener is shown is in the store already", () => {
  const services = servicesWith(slowAdvisor());
  const session = gomokuSession(services, gomoku());
  const stored = [];
  session.onChange(() => stored.push(JSON.parse(latestSave(services.store))));
  session.dispatch({ type: "sides", actor: 0 });
  session.dispatch({ type: "move", actor: 1, point: parsePoint("a1") });
  for (const type of ["review", "resign"]) session.dispatch({ type, actor: 0 });
  session.close();
  assert.deepEqual(stored.map(({ moves, play }) => [play.black, moves.length, play.assisted, play.resigned]), [
    ["bot", 0, false, null],
    ["bot", 1, false, null],
    ["bot", 1, true, null],
    ["bot", 1, true, "white"],
  ]);
});

Deno.test("S-1 a game in which nothing was played is not kept", () => {
  const services = servicesWith();
  gomokuSession(services, gomoku()).close();
  assert.equal(latestSave(services.store), undefined);
});

Deno.test("L-1 a hint takes half a second at most, however long the bot may think", async () => {
  const advisor = slowAdvisor();
  for (const ms of [50, 60_000]) {
    gomokuSession(servicesWith(advisor), played(gomoku("human bot", after(""), { ms }), "hint"));
  }
  await nextTurn();
  assert.deepEqual(advisor.questions.map(({ limits }) => limits.ms), [50, 500]);
});

Deno.test("T-3 between two bots, a quick answer waits for the least time of a move", async () => {
  const advisor = slowAdvisor();
  const session = gomokuSession(servicesWith(advisor), gomoku("bot bot"), { watchedMoveMs: 20 });
  const moved = new Promise((resolve) => session.onChange((state) => movesOf(state) && resolve()));
  const soonerTimer = pause(10).then(() => movesOf(session.state));
  await nextTurn();
  advisor.questions[0].answer(analysisOf("a1"));
  assert.equal(await soonerTimer, "");
  await moved;
  session.close();
});
