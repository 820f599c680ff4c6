import assert from "node:assert/strict";
import { fakeHost } from "../../../../bench/fake_host.ts";
import { readArguments } from "../../../../lib/ui/cli/arguments.ts";
import { limitOptions, readLimits, withBot } from "../../../../lib/ui/cli/limits.ts";

Deno.test("C-3 a limit on nodes lifts the usual one on time", () => {
  const limits = (...args) => readLimits(readArguments(args, limitOptions("99ms"), ""));
  assert.deepEqual([limits().ms, limits("--nodes", "5").ms, limits("--nodes", "5", "--time", "1s").ms], [
    99,
    undefined,
    1000,
  ]);
});

Deno.test("C-3 a bot is closed even if its work fails, and threads that it cannot have are reported", async () => {
  let isClosed = false;
  const context = { host: fakeHost(), bots: { gomoku: () => ({ usesWorkers: false, close: () => isClosed = true }) } };
  await assert.rejects(withBot(context, { threads: 2 }, () => Promise.reject(new Error())));
  assert(isClosed);
  assert.match(context.host.errors, /one thread/);
});
