/**
 * Plays the bot against itself, and sets the chances that it gave beside how the games ended. A draw counts half.
 * Unlike training's games, these are played out: one that is given up as drawn may yet be won.
 *
 *     deno run bench/calibration.ts [GAMES] [NODES] [SEED] [SIDE]
 *
 * It plays on the boards of training, or else on a square of that side from openings that need not be even: on a small
 * board the even ones give nobody a lead.
 */
import { localAdvisor } from "../ai/gomoku/workers/local_advisor.ts";
import type { Color } from "../lib/gomoku/board.ts";
import { replay } from "../lib/gomoku/game.ts";
import { RULE_SETS } from "../lib/gomoku/rules/rule_sets.ts";
import { USUAL_WIN } from "../lib/gomoku/settings.ts";
import { randomOpening } from "../lib/match/openings.ts";
import { Random } from "../lib/random.ts";
import { formatPercent } from "../lib/text.ts";
import { rulesFor, SURE, trainingOpening, trainingSettings } from "./train/training_games.ts";

const [GAMES = 400, NODES = 20_000, SEED = 1, SIDE] = Deno.args.map(Number);
const GAMES_PER_BOARD = 10;

const bot = localAdvisor();
const random = new Random(SEED);
const ruleSets = rulesFor(USUAL_WIN).filter((rules) => !SIDE || !RULE_SETS[rules].onlyWin);
/** What was said of each position, and what came of it. */
const wins: { said: number; came: number }[] = [];
const draws: typeof wins = [];

for (let board = 0; board * GAMES_PER_BOARD < GAMES; board++) {
  const usual = trainingSettings(ruleSets[board % ruleSets.length], USUAL_WIN, random);
  const settings = SIDE ? { ...usual, rows: SIDE, columns: SIDE } : usual;
  for (let count = 0; count < GAMES_PER_BOARD; count++) {
    const steps: { turn: Color; chance: number; drawChance?: number }[] = [];
    let game = SIDE ? randomOpening(settings, random) : await trainingOpening(settings, random, bot);
    let { outcome } = game;
    while (!outcome) {
      const { turn } = game;
      const { best, chance, drawChance } = await bot(game, { goal: "move", limits: { nodes: NODES } });
      steps.push({ turn, chance, drawChance });
      game = replay(game, [best!]).game;
      outcome = chance >= SURE ? turn : game.outcome;
    }
    for (const { chance, drawChance = 0, turn } of steps) {
      wins.push({ said: chance, came: outcome === "draw" ? 0.5 : Number(outcome === turn) });
      draws.push({ said: drawChance, came: Number(outcome === "draw") });
    }
  }
}

for (const [name, positions] of Object.entries({ won: wins, drawn: draws })) {
  for (const level of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    const near = positions.filter(({ said }) => Math.abs(said - level) <= 0.05);
    if (near.length === 0) continue;
    const share = near.reduce((sum, { came }) => sum + came, 0) / near.length;
    console.log(
      `Called ${formatPercent(level)} ${name}: ${formatPercent(share, 1)} were, of ${near.length} positions.`,
    );
  }
}
