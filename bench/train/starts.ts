/** Where the games of self-play begin. */
import type { Advisor } from "../../lib/gomoku/advisor.ts";
import { createGame, type Game, replay } from "../../lib/gomoku/game.ts";
import { centerOf } from "../../lib/gomoku/opening/geometry.ts";
import type { Settings } from "../../lib/gomoku/settings.ts";
import { randomOpening } from "../../lib/match/openings.ts";
import type { Random } from "../../lib/random.ts";
import { NODES_TO_JUDGE_OPENING, SURE } from "./training_games.ts";

interface StartKind {
  readonly draw: (settings: Settings, random: Random) => Game;
  /** How far from a half the mover's chance may be. */
  readonly tolerance: number;
}

/**
 * Each stone lies one line further from the center than the one before may, as the renju rules have it. One stone is
 * the game from the empty board, three are one of the 26 named openings, and the rest are its fourth and fifth moves.
 */
export function centralStart(settings: Settings, random: Random, stones: number): Game {
  const { row, column } = centerOf(settings);
  let game = createGame(settings);
  while (game.moves.length < stones) {
    const offset = (): number => random.below(2 * game.moves.length + 1) - game.moves.length;
    game = replay(game, [{ row: row + offset(), column: column + offset() }]).game;
  }
  return game;
}

const UNDECIDED = SURE - 0.5;
const EARLY: StartKind = {
  draw: (settings, random) => centralStart(settings, random, 1 + random.below(4)),
  tolerance: UNDECIDED,
};
const FIFTH_MOVE: StartKind = { draw: (settings, random) => centralStart(settings, random, 5), tolerance: 0.3 };
/** Three stones or five, anywhere, that leave the chooser no clear choice. */
const SWAP2: StartKind = {
  draw: (settings, random) => randomOpening(settings, random, random.pick([3, 5])),
  tolerance: 0.15,
};
const SCATTERED: StartKind = { draw: randomOpening, tolerance: 0.15 };
/** Stones that no game would reach. Composed problems look like this. */
const TANGLE: StartKind = {
  draw: (settings, random) => randomOpening(settings, random, 9 + random.below(17)),
  tolerance: UNDECIDED,
};

const COMMON_KINDS = [EARLY, FIFTH_MOVE, FIFTH_MOVE, SWAP2, SWAP2, SCATTERED, SCATTERED, SCATTERED, TANGLE, TANGLE];
const RENJU_KINDS = [...COMMON_KINDS, FIFTH_MOVE, FIFTH_MOVE, FIFTH_MOVE, FIFTH_MOVE];
/** At some win lengths no start of a kind is even, so the tolerance grows with each attempt. */
const EASING = 0.005;

/** A start of one of those kinds. Its colors alternate, and it has at least one stone. */
export async function drawStart(settings: Settings, random: Random, judge: Advisor): Promise<Game> {
  const { draw, tolerance } = random.pick(settings.rules === "renju" ? RENJU_KINDS : COMMON_KINDS);
  for (let attempt = 0;; attempt++) {
    const game = draw(settings, random);
    const alternates = game.moves.every(({ color }, index) => (color === "black") === (index % 2 === 0));
    if (!alternates || game.outcome) continue;
    const { chance } = await judge(game, { goal: "move", limits: { nodes: NODES_TO_JUDGE_OPENING } });
    if (Math.abs(chance - 0.5) < Math.max(tolerance, EASING * attempt)) return game;
  }
}
