import { type Advisor, type Analysis, MAX_LEVEL } from "../gomoku/advisor.ts";
import { type GomokuAction, type GomokuPlay, isBotsTurn, updateGomoku } from "./gomoku.ts";
import type { Machine } from "./session.ts";

export const DEFAULT_MOVE_MS = 1000;
const HINT_MS = 500;

/**
 * A game in which the advisor plays the bot's seats and gives the hints. `leastMs` slows a game that is only watched.
 */
export function gomokuMachine(advisor: Advisor, leastMs = 0): Machine<GomokuPlay, GomokuAction> {
  return {
    update: updateGomoku,
    errandOf(state) {
      const { game, seed, seats } = state;
      const isMove = isBotsTurn(state);
      if (!isMove && state.hint !== "wanted") return undefined;
      const [level, ms] = isMove ? [state.level, state.ms] : [MAX_LEVEL, Math.min(state.ms, HINT_MS)];
      return {
        key: [game, isMove],
        async run(signal, report) {
          const pause = isMove && seats.black === seats.white && leastMs > 0 &&
            new Promise((resolve) => setTimeout(resolve, leastMs));
          const onProgress = (analysis: Analysis): void => report({ type: "thought", game, analysis });
          const analysis = await advisor(game, { level, seed, limits: { ms }, signal, onProgress });
          await pause;
          return { type: "answer", game, analysis };
        },
      };
    },
  };
}
