/** What `deno bench` and `deno task speed` measure. They use only the library, so that another checkout can take part. */
import type { Request } from "../lib/gomoku/advisor.ts";
import { createGame, type Game } from "../lib/gomoku/game.ts";
import { FIGHT, gameOfCase, scatteredGroups } from "./positions.ts";

export interface Subject {
  readonly name: string;
  game(): Game;
}

const fight = (side: number): Subject => ({
  name: `${side}x${side}, one fight`,
  game: () => gameOfCase(FIGHT, side, { rules: "house" }),
});
const empty = (side: number): Subject => ({
  name: `${side}x${side}, empty`,
  game: () => createGame({ rows: side, columns: side }),
});
const CROWDED: Subject = { name: "1000x1000, 10,000 stones", game: () => scatteredGroups([], "house") };

/** The first of each list is the baseline. */
export const SEARCHED: readonly Subject[] = [fight(19), fight(100), fight(1000), CROWDED];
export const ANSWERED: readonly Subject[] = [fight(19), empty(19), fight(1000), empty(1000), CROWDED];
export const SOLVED: readonly Subject[] = [fight(19), fight(1000)];

export const SEARCH = { goal: "analyze", limits: { nodes: 200_000 }, forgets: true } as const satisfies Request;
/** With a goal the bot searches, though it has a proof. */
export const ANSWER = { level: 8, goal: "move", limits: { ms: 150 } } as const satisfies Request;
export const SOLVE = { goal: "solve", limits: { nodes: 1000 }, forgets: true } as const satisfies Request;
