import assert from "node:assert/strict";
import { levelOf } from "../../../../ai/gomoku/analysis/levels.ts";
import { jobFor } from "../../../../ai/gomoku/workers/job.ts";
import { createGame } from "../../../../lib/gomoku/game.ts";

const jobOf = (request) => jobFor(createGame(), request, 7);

Deno.test("E-11 a request with no limit has one second, and one with a limit on nodes has no clock", () => {
  const limits = [{}, { limits: { nodes: 50 } }, { limits: { ms: 0 } }].map(jobOf).map(({ ms, nodes }) => [ms, nodes]);
  assert.deepEqual(limits, [[1000, Infinity], [Infinity, 50], [0, Infinity]]);
});

Deno.test("E-11 a level asks for a move, and lowers the limit on nodes", () => {
  const { goal, nodes } = jobOf({ level: 4, limits: { nodes: 1e9 } });
  assert.deepEqual([jobOf({}).goal, goal, nodes], ["analyze", "move", levelOf(4).nodes]);
});

Deno.test("E-9 the tables are kept unless the answer is meant to repeat", () => {
  const ages = [{ nodes: 50 }, { ms: 50 }, { nodes: 50, threads: 2 }].map((limits) => jobOf({ limits }).age);
  assert.deepEqual(ages, [undefined, 7, 7]);
});

Deno.test("E-11 a limit or a number of lines that makes no sense is refused", () => {
  for (const limits of [{ nodes: 0 }, { ms: -1 }, { ms: NaN }, { threads: 0 }]) {
    assert.throws(() => jobOf({ limits }), RangeError);
  }
  assert.throws(() => jobOf({ lines: 0 }), /lines cannot be 0/);
});
