import { type Advisor, NO_ANALYSIS } from "../../../lib/gomoku/advisor.ts";
import { Engine, type EngineParameters } from "../analysis/engine.ts";
import { tableBytes } from "../analysis/table_sizes.ts";
import { mayFollowProof, provedMove } from "../proof/shipped/shipped.ts";
import { jobFor } from "./job.ts";

/** The bot, thinking in the caller's thread. It needs no permissions, and blocks until it has its answer. */
export function localAdvisor(parameters?: EngineParameters): Advisor {
  let engine: Engine | undefined;
  let age = 0;
  return async (game, request = {}) => {
    const job = jobFor(game, { ...request, limits: { ...request.limits, threads: 1 } }, ++age);
    if (game.outcome) return NO_ANALYSIS;
    const proved = mayFollowProof(game, request) && await provedMove(game, request, job.ms);
    if (proved) return proved;
    const bytes = tableBytes(request.limits?.memoryBytes, request.limits?.hashBytes);
    if (engine?.memory.byteLength !== bytes) engine = new Engine(new ArrayBuffer(bytes), parameters);
    return engine.think(job, { isCancelled: () => request.signal?.aborted ?? false, onProgress: request.onProgress });
  };
}
