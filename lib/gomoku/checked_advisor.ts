/** What holds for every answer of the bot, whichever way it searches. */
import type { Advisor, Analysis, Limits, Variation } from "./advisor.ts";
import { type Game, hasJustPassed, passRefusal } from "./game.ts";
import { checkNames } from "./game_options.ts";

const LIMITS = ["ms", "nodes", "depth", "threads", "memoryBytes", "hashBytes"] satisfies (keyof Limits)[];

/** Wins come first, the shortest at their head, and losses last, the shortest at the end. The rest keep their order. */
function inOrder(analysis: Analysis): Analysis {
  const rankOf = ({ winIn }: Variation): number => winIn === null ? 0 : -1 / winIn;
  const lines = analysis.lines.toSorted((first, second) => rankOf(first) - rankOf(second));
  return lines[0] === analysis.lines[0]
    ? { ...analysis, lines }
    : { ...analysis, ...lines[0], lines, best: lines[0].line[0] };
}

/** The search only places stones. */
function withPass(game: Game, analysis: Analysis): Analysis {
  const isWorse = analysis.winIn === null ? analysis.chance < 0.5 : analysis.winIn < 0;
  const mayDraw = isWorse && !game.outcome && hasJustPassed(game) && !passRefusal(game);
  return mayDraw ? { ...analysis, winIn: null, chance: 0.5, drawChance: 1, drawsByPass: true } : analysis;
}

export function checkedAdvisor(advise: Advisor): Advisor {
  return async (game, request = {}) => {
    checkNames("limit", request.limits ?? {}, LIMITS);
    const mended = (analysis: Analysis): Analysis => withPass(game, inOrder(analysis));
    const { onProgress } = request;
    return mended(
      await advise(game, { ...request, onProgress: onProgress && ((analysis) => onProgress(mended(analysis))) }),
    );
  };
}
