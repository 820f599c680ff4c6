import { type Advisor, MAX_LEVEL, NO_ANALYSIS } from "../../lib/gomoku/advisor.ts";
import { tableBytes } from "./analysis/engine.ts";
import { jobFor } from "./workers/job.ts";
import { localAdvisor } from "./workers/local_advisor.ts";
import { canStartWorkers, WorkerPool } from "./workers/worker_pool.ts";

/** Past this, more threads add more memory and heat than strength. */
const MOST_DEFAULT_THREADS = 8;

export interface GomokuBot {
  /** Asks about a game. */
  readonly advise: Advisor;
  /** Whether the bot thinks in Workers, and so can use several threads. */
  readonly usesWorkers: boolean;
  /** Ends the bot's Workers, which would otherwise keep the program running. */
  close(): void;
}

/**
 * Makes a Gomoku bot. By default it thinks in the caller's thread, which needs no permissions. With `workers`, and
 * permission to read its own files, it thinks in the background and can use several threads.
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
  if (!workers || !canStartWorkers()) return { advise: localAdvisor(), usesWorkers: false, close() {} };
  let pool: WorkerPool | undefined;
  let age = 0;
  return {
    usesWorkers: true,
    close: () => pool?.close(),
    async advise(game, request = {}) {
      const cores = request.level === MAX_LEVEL ? Math.min(MOST_DEFAULT_THREADS, navigator.hardwareConcurrency) : 1;
      const threads = Math.floor(request.limits?.threads ?? cores);
      const job = jobFor(game, { ...request, limits: { ...request.limits, threads } }, ++age);
      if (game.outcome) return NO_ANALYSIS;
      const bytes = tableBytes(request.limits?.memoryBytes, request.limits?.hashBytes);
      if (pool?.isIdle && pool.memory.byteLength !== bytes) pool.resize(bytes);
      if (!pool || pool.isClosed) pool = new WorkerPool(bytes);
      return await pool.think(job, request);
    },
  };
}
