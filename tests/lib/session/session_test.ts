import assert from "node:assert/strict";
import { Session } from "../../../lib/session/session.ts";
import { nextTurn } from "../../support/play.ts";

/** A sum that an action adds to. It may not go below 0. */
const counting = (rest = {}) =>
  new Session({ sum: 0 }, {
    update: ({ sum }, step) => sum + step < 0 ? { code: "negative" } : { sum: sum + step },
    taskOf: () => undefined,
    ...rest,
  });
const taskAtZero = (run) => ({ taskOf: ({ sum }) => sum === 0 ? { key: [], run } : undefined });

Deno.test("S-6 a change is saved before any listener hears of it", () => {
  const events = [];
  const session = counting({ save: ({ sum }) => void events.push(`save ${sum}`) });
  session.onChange(({ sum }) => events.push(`show ${sum}`));
  session.dispatch(2);
  assert.deepEqual(events, ["save 2", "show 2"]);
});

Deno.test("L-3 a refusal is returned, and leaves the state alone", () => {
  const session = counting();
  const before = session.state;
  assert.deepEqual(session.dispatch(-1), { code: "negative" });
  assert.equal(session.state, before);
});

Deno.test("L-3 a task that is no longer called for is told to stop, and all it says is dropped", async () => {
  let task;
  const session = counting(taskAtZero((signal, report) => new Promise((end) => task = { signal, report, end })));
  await nextTurn();
  session.dispatch(1);
  task.report(10);
  task.end(100);
  await nextTurn();
  assert.deepEqual([session.state.sum, task.signal.aborted, session.busyMs], [1, true, undefined]);
});

Deno.test("L-3 a hurried task's answer counts", async () => {
  const session = counting(taskAtZero((signal) => new Promise((end) => signal.onabort = () => end(5))));
  await nextTurn();
  session.hurry();
  await session.settled();
  assert.equal(session.state.sum, 5);
});

Deno.test("L-3 a task whose action is refused fails the session, which closes once", async () => {
  let closings = 0;
  const session = counting({ ...taskAtZero(() => Promise.resolve(-1)), close: () => closings++ });
  await assert.rejects(session.settled(), /refused: negative/);
  session.close();
  assert.equal(closings, 1);
});

Deno.test("L-2 bots that need no time wait for a step, or run on until the session has settled", async () => {
  const session = counting({ readyAction: ({ sum }) => sum < 9 ? 1 : undefined });
  session.step(2);
  assert.equal(session.state.sum, 2);
  await session.settled();
  assert.equal(session.state.sum, 9);
});

Deno.test("T-2 a tentative action can be cancelled, but not once another has followed it", () => {
  const session = counting();
  session.tentatively(() => session.dispatch(1))();
  assert.equal(session.state.sum, 0);
  const cancel = session.tentatively(() => session.dispatch(1));
  session.dispatch(10);
  cancel();
  assert.equal(session.state.sum, 11);
});
