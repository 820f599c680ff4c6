import type { Advisor, Limits } from "../gomoku/advisor.ts";
import { type Game, play, stonesOf } from "../gomoku/game.ts";
import { positionKey } from "../gomoku/symmetry.ts";
import { Random } from "../random.ts";
import { randomOpening } from "./openings.ts";

/** Finds the stones that make a position even. */

/** So many tries get a quick look, and the best of them ever longer ones. */
const ROUNDS = [64, 16, 4];
const NEAR = 3;
const EVEN = 0.06;
const MOST_ATTEMPTS = 12;

export interface Balancing {
  /** For all of it. */
  readonly limits: Limits;
  readonly random: Random;
  readonly signal?: AbortSignal;
  /** The chance that the side to move is to have, if not a half. */
  readonly chance?: number;
  /** The keys of positions that are not wanted. */
  readonly known?: ReadonlySet<string>;
}

function withStones(start: Game, count: number, random: Random): Game {
  if (stonesOf(start).length === 0) return randomOpening(start.settings, random, count);
  let game = start;
  for (let tries = 0; tries < 200 * count && game.moves.length < start.moves.length + count; tries++) {
    const { row, column } = random.pick(stonesOf(game));
    const result = play(game, {
      row: row - NEAR + random.below(2 * NEAR + 1),
      column: column - NEAR + random.below(2 * NEAR + 1),
    });
    if (result.ok && !result.game.outcome) game = result.game;
  }
  return game;
}

/** The most even position after so many more stones, and by how much its chance misses; or nothing if none can be made. */
export async function balance(
  start: Game,
  count: number,
  advisor: Advisor,
  { limits, random, signal, chance: wanted = 0.5, known }: Balancing,
): Promise<{ game: Game; miss: number } | undefined> {
  const games = new Map(
    Array.from({ length: 4 * ROUNDS[0] }, () => withStones(start, count, random)).map((
      game,
    ) => [positionKey(game), game]),
  );
  let tries = [...games].filter(([key, game]) => !known?.has(key) && game.moves.length === start.moves.length + count)
    .map(([, game]) => ({ game, miss: 1 }));
  for (const size of ROUNDS) {
    tries = tries.slice(0, size);
    const share = 1 / (ROUNDS.length * tries.length);
    const own = {
      ...limits,
      ms: limits.ms && share * limits.ms,
      nodes: limits.nodes && Math.ceil(share * limits.nodes),
    };
    for (const each of tries) {
      if (signal?.aborted) break;
      const { chance } = await advisor(each.game, { goal: "move", limits: own, signal });
      each.miss = Math.abs((each.game.turn === start.turn ? chance : 1 - chance) - wanted);
    }
    tries.sort((first, second) => first.miss - second.miss);
  }
  return tries[0];
}

/** Tries until one is even. */
export async function balancedOpeningFrom(
  start: Game,
  count: number,
  advisor: Advisor,
  balancing: Balancing,
): Promise<Game | undefined> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const found = await balance(start, count, advisor, balancing);
    if (!found || found.miss <= EVEN) return found?.game;
  }
}
