import type { Advisor } from "../gomoku/advisor.ts";
import { createGame, type Game, play } from "../gomoku/game.ts";
import type { Settings } from "../gomoku/settings.ts";
import type { Random } from "../random.ts";

const FEWEST_STONES = 3;
const MOST_STONES = 8;
const SPREAD = 3;
const ATTEMPTS = 40;
/** An opening is fair enough if neither side's chance is further than this from a half. */
const TOLERANCE = 0.15;

/** A few stones scattered round a random place, which may be near an edge. The game is not over. */
export function randomOpening(settings: Settings, random: Random): Game {
  const { rows, columns } = settings;
  const center = { row: random.below(rows), column: random.below(columns) };
  const near = (coordinate: number): number => coordinate + random.below(2 * SPREAD + 1) - SPREAD;
  const count = Math.min(FEWEST_STONES + random.below(MOST_STONES - FEWEST_STONES + 1), (rows * columns) >> 2);
  let game = createGame(settings);
  for (let attempt = 0; attempt < ATTEMPTS * count && game.moves.length < count; attempt++) {
    const result = play(game, { row: near(center.row), column: near(center.column) });
    if (result.ok && !result.game.outcome) game = result.game;
  }
  return game;
}

/** A random opening that a short search finds about even, or else the most even of those tried. */
export async function balancedOpening(settings: Settings, random: Random, judge: Advisor, nodes: number): Promise<Game> {
  let best = { game: createGame(settings), imbalance: Infinity };
  for (let attempt = 0; attempt < ATTEMPTS && best.imbalance > TOLERANCE; attempt++) {
    const game = randomOpening(settings, random);
    const imbalance = Math.abs((await judge(game, { goal: "move", limits: { nodes } })).chance - 0.5);
    if (imbalance < best.imbalance) best = { game, imbalance };
  }
  return best.game;
}
