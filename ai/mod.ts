/**
 * The two bots. Which move a bot picks, its chances and its node counts may change from one release to the next.
 *
 * @module
 */
export type { Advice, DiceAdvisor, Figures, Option, Strategy } from "../lib/anitroc/advisor.ts";
export type { Advisor, Analysis, GomokuBot, Limits, Request, Variation } from "../lib/gomoku/advisor.ts";
export { createAnitrocBot } from "./anitroc/bot.ts";
export { createGomokuBot } from "./gomoku/bot.ts";
export type { ProofBot } from "../lib/gomoku/proof/task.ts";
export { createProver } from "./gomoku/proof/plans/proof_bot.ts";
