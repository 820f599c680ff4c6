import type { Bots } from "../lib/bots.ts";
import { createAnitrocBot } from "./anitroc/bot.ts";
import { SoloSimulation } from "./anitroc/simulation.ts";
import type { GomokuBot } from "../lib/gomoku/advisor.ts";
import { workerBot } from "./gomoku/workers/worker_bot.ts";

/** The bot in this thread. Its engine is loaded at the first question, so that the first prompt need not wait. */
function lazyLocalBot(): GomokuBot {
  let bot: Promise<GomokuBot> | undefined;
  return {
    async advise(game, request) {
      bot ??= import("./gomoku/bot.ts").then(({ createGomokuBot }) => createGomokuBot());
      return (await bot).advise(game, request);
    },
    usesWorkers: false,
    close() {},
  };
}

/** The real bots, for the front ends. */
export function createBots(): Bots {
  return {
    gomoku: ({ workers }) => (workers ? workerBot() : undefined) ?? lazyLocalBot(),
    prover: async () => (await import("./gomoku/proof/plans/proof_bot.ts")).createProver({ workers: true }),
    dice: createAnitrocBot(),
    simulator: (rules, strategy, seed, rounds) => new SoloSimulation(rules, strategy, seed, rounds),
  };
}
