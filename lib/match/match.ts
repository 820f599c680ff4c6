import type { Game } from "../gomoku/game.ts";
import type { Opening } from "../gomoku/opening/opening.ts";
import type { Contestant } from "./contestant.ts";
import { type GameRules, type MatchGame, type Pair, playGame } from "./match_game.ts";

export interface MatchPlan extends GameRules {
  readonly games: number;
  readonly concurrency: number;
  /** A position, or the start of an opening rule. */
  readonly opening: (pair: number) => Promise<Game> | Game | Opening;
  /** Called once for each game that may be under way at a time. */
  readonly contestants: () => Pair<Contestant>;
  /** Whether a game is not to be played, as one that was finished before an interruption. */
  readonly skips?: (number: number) => boolean;
  /** Returns false to start no more pairs. */
  readonly onGame: (result: MatchGame) => boolean;
}

/** Plays each opening twice, each player opening once, several pairs at a time. */
export async function playMatch(plan: MatchPlan): Promise<void> {
  let nextPair = 0;
  let goesOn = true;
  const playPairs = async (): Promise<void> => {
    const contestants = plan.contestants();
    try {
      while (goesOn && 2 * nextPair < plan.games) {
        const pair = nextPair++;
        const numbers = [2 * pair, 2 * pair + 1].filter((number) => !plan.skips?.(number));
        if (numbers.length === 0) continue;
        const opening = await plan.opening(pair);
        for (const number of numbers) {
          if (!plan.onGame(await playGame(contestants, opening, number, plan))) goesOn = false;
        }
      }
    } finally {
      goesOn = false;
      await Promise.all(contestants.map((contestant) => contestant.close()));
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: Math.min(plan.concurrency, plan.games / 2) }, playPairs));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}
