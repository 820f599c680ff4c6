/**
 * Plays the bot against itself and prints a line of JSON for each game, for `fit.ts` and `mine_puzzles.ts`.
 *
 *     deno run bench/train/self_play.ts RULES GAMES NODES SEED > games.jsonl
 *
 * RULES may list several rule sets, split by commas; they take turns.
 */
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import type { Advisor } from "../../lib/gomoku/advisor.ts";
import { type Game, play } from "../../lib/gomoku/game.ts";
import type { RuleSet } from "../../lib/gomoku/rules/rule_sets.ts";
import { balancedOpening } from "../../lib/match/openings.ts";
import { Random } from "../../lib/random.ts";
import { formatPoints } from "../../lib/gomoku/coordinates.ts";
import { formatGame, MOST_MOVES, settingsFor, type Step, stepOf } from "./games_file.ts";

/** The search meets many positions that follow a second-rate move, so the games must hold some too. */
const STRAY_CHANCE = 0.2;

async function playGame(bot: Advisor, opening: Game, nodes: number, random: Random): Promise<string> {
  const steps: Step[] = [];
  let game = opening;
  while (!game.outcome && game.moves.length < MOST_MOVES) {
    const { best, chance } = await bot(game, { goal: "move", limits: { nodes } });
    const strays = random.fraction() < STRAY_CHANCE;
    const played = strays ? (await bot(game, { level: 2, seed: random.below(1 << 30) })).best : best;
    const result = play(game, played!);
    if (!result.ok) throw new Error(`The bot played an illegal move after ${formatPoints(game.moves)}.`);
    steps.push(stepOf(played!, best!, chance));
    game = result.game;
  }
  return formatGame(opening, steps);
}

const ruleSets = Deno.args[0].split(",") as RuleSet[];
const [games, nodes, seed] = Deno.args.slice(1).map(Number);
const bots = Object.fromEntries(ruleSets.map((rules) => [rules, localAdvisor()]));
const random = new Random(seed);
for (let index = 0; index < games; index++) {
  const rules = ruleSets[index % ruleSets.length];
  const opening = await balancedOpening(settingsFor(rules), random, bots[rules], nodes / 4);
  console.log(await playGame(bots[rules], opening, nodes, random));
}
