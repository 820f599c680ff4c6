import type { GomokuBot } from "../../lib/gomoku/advisor.ts";
import { checkedAdvisor } from "../../lib/gomoku/checked_advisor.ts";
import { localAdvisor } from "./workers/local_advisor.ts";
import { workerBot } from "./workers/worker_bot.ts";

/**
 * Makes a Gomoku bot. By default it thinks in the caller's thread, which needs no permissions. With `workers` it
 * thinks in the background and can use several threads, if Deno lets it read or import its own files.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGomokuBot } from "@fives/fives/bots";
 * import { createGame, play } from "@fives/fives/gomoku";
 *
 * const bot = createGomokuBot();
 * const game = createGame();
 * const { best } = await bot.advise(game, { level: 4, limits: { ms: 100 } });
 * assert(best && play(game, best).ok);
 * bot.close();
 * ```
 */
export function createGomokuBot({ workers = false }: { readonly workers?: boolean } = {}): GomokuBot {
  return (workers ? workerBot() : undefined) ??
    { advise: checkedAdvisor(localAdvisor()), usesWorkers: false, close() {} };
}
