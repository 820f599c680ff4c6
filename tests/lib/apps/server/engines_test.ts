import assert from "node:assert/strict";
import { Engines } from "../../../../lib/apps/web/engines.ts";

Deno.test("N-3 searches at the same time have a bot each, up to the limit, and a stopped one's is used again", async () => {
  const bots = [];
  const engines = new Engines(() => {
    const bot = {
      asked: [],
      advise: (game, { signal }) => (bot.asked.push(game), new Promise((resolve) => signal.onabort = resolve)),
      close: () => bot.isClosed = true,
    };
    bots.push(bot);
    return bot;
  }, 2);
  const stops = Array.from({ length: 3 }, () => new AbortController());
  const answers = [engines.advise("a", { signal: stops[0].signal }), engines.advise("b", { signal: stops[1].signal })];
  await assert.rejects(engines.advise("c"), /thinking in 2 places/);
  stops[0].abort();
  answers.push(engines.advise("d", { signal: stops[2].signal }));
  assert.deepEqual(bots.map(({ asked }) => asked), [["a", "d"], ["b"]]);
  for (const stop of stops) stop.abort();
  await Promise.all(answers);
  engines.close();
  assert(bots.every(({ isClosed }) => isClosed));
});
