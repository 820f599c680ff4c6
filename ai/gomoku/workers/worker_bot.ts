import { type GomokuBot, MAX_LEVEL, NO_ANALYSIS } from "../../../lib/gomoku/advisor.ts";
import { checkedAdvisor } from "../../../lib/gomoku/checked_advisor.ts";
import { tableBytes } from "../analysis/table_sizes.ts";
import { mayFollowProof, provedMove } from "../proof/shipped/shipped.ts";
import { jobFor } from "./job.ts";
import { canStartWorkers, coreCount } from "./threads.ts";
import { WorkerPool } from "./worker_pool.ts";

/** Past this, more threads add more memory and heat than strength. */
const MOST_DEFAULT_THREADS = 8;

/** The bot, thinking in Workers, if they can start. The caller's thread never loads the engine. */
export function workerBot(): GomokuBot | undefined {
  if (!canStartWorkers()) return undefined;
  let pool: WorkerPool | undefined;
  let age = 0;
  return {
    usesWorkers: true,
    close: () => pool?.close(),
    advise: checkedAdvisor(async (game, request = {}) => {
      const cores = request.level === MAX_LEVEL ? Math.min(MOST_DEFAULT_THREADS, coreCount()) : 1;
      const threads = Math.floor(request.limits?.threads ?? cores);
      const job = jobFor(game, { ...request, limits: { ...request.limits, threads } }, ++age);
      if (game.outcome) return NO_ANALYSIS;
      const proved = mayFollowProof(game, request) && await provedMove(game, request, job.ms);
      if (proved) return proved;
      const bytes = tableBytes(request.limits?.memoryBytes, request.limits?.hashBytes);
      if (pool?.isIdle && pool.memory.positions.byteLength !== bytes) pool.resize(bytes);
      if (!pool || pool.isClosed) pool = new WorkerPool(bytes);
      return await pool.think(job, request);
    }),
  };
}
