import type { Point } from "../../lib/gomoku/board.ts";
import { createGame, type Game, replay } from "../../lib/gomoku/game.ts";
import type { RuleSet } from "../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../lib/gomoku/settings.ts";
import { formatPoint, parsePoint } from "../../lib/gomoku/coordinates.ts";

/** A game of self-play is given up after this many moves. */
export const MOST_MOVES = 110;
const SIDES: Record<RuleSet, number> = { freestyle: 20, house: 19, standard: 15, renju: 15 };

/** The board that each rule set is tuned on. */
export function settingsFor(rules: RuleSet): Settings {
  return { rows: SIDES[rules], columns: SIDES[rules], win: 5, rules };
}

/** The move played, the move that the search chose, and the mover's chance by that search. */
export type Step = readonly [played: string, best: string, chance: number];

/** One line of the files that `self_play.ts` and `search.ts` write. */
export interface SelfPlayGame {
  readonly settings: Settings;
  readonly opening: readonly string[];
  readonly steps: readonly Step[];
}

export function stepOf(played: Point, best: Point, chance: number): Step {
  return [formatPoint(played), formatPoint(best), Number(chance.toFixed(4))];
}

export function formatGame({ settings, moves }: Game, steps: readonly Step[]): string {
  return JSON.stringify({ settings, opening: moves.map(formatPoint), steps } satisfies SelfPlayGame);
}

export function readGames(paths: readonly string[]): SelfPlayGame[] {
  // A run that was interrupted leaves half a line at the end.
  return paths.flatMap((path) => Deno.readTextFileSync(path).split("\n").slice(0, -1).map((line) => JSON.parse(line)));
}

/** The position before each step. */
export function positionsOf({ settings, opening, steps }: SelfPlayGame): Game[] {
  let game = replay(createGame(settings), opening.map((name) => parsePoint(name)!)).game;
  return steps.map(([played]) => {
    const before = game;
    game = replay(game, [parsePoint(played)!]).game;
    return before;
  });
}
