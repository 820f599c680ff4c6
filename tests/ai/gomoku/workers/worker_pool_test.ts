import assert from "node:assert/strict";
import { tableBytes } from "../../../../ai/gomoku/analysis/table_sizes.ts";
import { createGomokuBot } from "../../../../ai/gomoku/bot.ts";
import { jobFor } from "../../../../ai/gomoku/workers/job.ts";
import { WorkerPool } from "../../../../ai/gomoku/workers/worker_pool.ts";
import { play } from "../../../../lib/gomoku/game.ts";
import { after } from "../../../support/games.ts";

const OPENING = after("j10 k11");
/** Nothing but an abort ends a search of the opening sooner, and one that ignores it still ends. */
const MANY_NODES = 10_000_000;

/** Runs a test with a way to ask a pool of real Workers. */
const withPool = (test) => async () => {
  const pool = new WorkerPool(tableBytes(1));
  const think = (game, { threads = 1, nodes, ...request }) =>
    pool.think(jobFor(game, { goal: "move", limits: { nodes, threads } }, 1), request);
  try {
    await test(think, pool);
  } finally {
    pool.close();
  }
};

Deno.test(
  "E-12 an abort stops a search in Workers, with the best move so far",
  withPool(async (think) => {
    for (const threads of [1, 2]) {
      const stop = new AbortController();
      const request = { threads, nodes: MANY_NODES, signal: stop.signal, onProgress: () => stop.abort() };
      const { best, nodes } = await think(OPENING, request);
      assert(stop.signal.aborted && nodes < MANY_NODES / 2, `${nodes}`);
      assert(play(OPENING, best).ok);
    }
  }),
);

Deno.test(
  "E-12 an abort before the search stops that question alone, and each gets its own answer",
  withPool(async (think, pool) => {
    const [aborted, full] = await Promise.all([
      think(OPENING, { nodes: 200_000, signal: AbortSignal.abort() }),
      think(OPENING, { nodes: 2000 }),
    ]);
    assert(aborted.nodes < 200 && full.nodes >= 2000 && pool.isIdle, `${aborted.nodes} ${full.nodes}`);
  }),
);

Deno.test(
  "E-16 the Workers keep the evaluation's errors in the pool's memory",
  withPool(async (think, pool) => {
    await think(OPENING, { threads: 2, nodes: 20_000 });
    assert(new Int16Array(pool.memory.corrections).some((error) => error !== 0));
  }),
);

Deno.test(
  "E-12 closing the pool rejects every open question",
  withPool(async (think, pool) => {
    const questions = [1, 2].map(() => think(OPENING, { nodes: MANY_NODES }));
    pool.close();
    await Promise.all(questions.map((question) => assert.rejects(question, /closed/)));
  }),
);

Deno.test("P-3 a new limit on memory starts no new Worker, which would make the move late", async () => {
  const { Worker } = globalThis;
  let started = 0;
  globalThis.Worker = new Proxy(Worker, { construct: (_, args) => (started++, new Worker(...args)) });
  const bot = createGomokuBot({ workers: true });
  try {
    for (const memoryBytes of [1e6, 1e7]) {
      assert(play(OPENING, (await bot.advise(OPENING, { limits: { nodes: 50, memoryBytes } })).best).ok);
    }
    assert.equal(started, 1);
  } finally {
    globalThis.Worker = Worker;
    bot.close();
  }
});
