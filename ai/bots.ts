import type { Bots } from "../lib/bots.ts";
import { createAnitrocBot } from "./anitroc/bot.ts";
import { SoloSimulation } from "./anitroc/simulation.ts";
import { createGomokuBot } from "./gomoku/bot.ts";

/** The real bots, for the front ends. */
export function createBots(): Bots {
  return {
    gomoku: createGomokuBot,
    dice: createAnitrocBot(),
    simulator: (rules, strategy, seed) => new SoloSimulation(rules, strategy, seed),
  };
}
