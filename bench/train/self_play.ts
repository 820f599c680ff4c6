/**
 * Plays the bot against itself, and adds the games to a file as they end. `generation.ts` runs one copy on each core.
 *
 *     deno run -A bench/train/self_play.ts FILE --seed N [--games N] [--nodes N] [--win N] [--rules NAMES]
 *         [--network FILE|none]
 */
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Game, replay } from "../../lib/gomoku/game.ts";
import { Random } from "../../lib/random.ts";
import { encodeGame, FILE_HEADER, type SelfPlayGame, type Step } from "./games_file.ts";
import { drawStart } from "./starts.ts";
import { TrainingBot, withNetworkFile } from "./training_bot.ts";
import { outcomeAfter, rulesFor, SURE, trainingSettings } from "./training_games.ts";

/** The search meets many positions that follow a second-rate move, so the games must hold some too. */
const STRAY_CHANCE = 0.15;
/** A stray move cuts an opening off from how its game went on, and the starts vary enough by themselves. */
const STONES_BEFORE_STRAYING = 16;
/** Once a win is seen the attack is still worth learning, so the winner makes this many more moves. */
const SURE_MOVES = 3;
/** The engine sets a board up, and works its windows out, afresh for each kind of game. */
const GAMES_PER_BOARD = 25;

async function playGame(bot: TrainingBot, opening: Game, nodes: number, random: Random): Promise<SelfPlayGame> {
  const steps: Step[] = [];
  const positions: Game[] = [];
  let game = opening;
  let outcome = game.outcome;
  for (let sureMoves = 0; !outcome;) {
    const { best, chance } = await bot.advise(game, { goal: "move", limits: { nodes } });
    const mayStray = game.moves.length >= STONES_BEFORE_STRAYING && chance > 1 - SURE && chance < SURE;
    const strays = mayStray && random.fraction() < STRAY_CHANCE;
    const played = strays ? bot.strayFrom(best!, game, random) : best!;
    steps.push({ played, best: best!, chance });
    positions.push(game);
    if (chance >= SURE && ++sureMoves > SURE_MOVES) outcome = game.turn;
    game = replay(game, [played]).game;
    outcome ??= outcomeAfter(game, steps);
  }
  const withTrees = bot.takeTrees(positions).map((tree, index) => ({ ...steps[index], tree }));
  return { settings: opening.settings, opening: opening.moves, steps: withTrees, outcome };
}

const { values, positionals: [path] } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string" },
    games: { type: "string", default: "Infinity" },
    nodes: { type: "string", default: "3000" },
    win: { type: "string", default: "5" },
    rules: { type: "string" },
    network: { type: "string" },
  },
});
if (!path || !values.seed) throw new Error("Give the file to write, and a --seed that no other run has used.");
if (existsSync(path)) throw new Error(`${path} exists. Give each run a file of its own.`);
const [seed, games, nodes, win] = [values.seed, values.games, values.nodes, values.win].map(Number);
const random = new Random(seed);
const ruleSets = rulesFor(win, values.rules);
const bot = new TrainingBot(withNetworkFile(values.network));

Deno.writeFileSync(path, FILE_HEADER);
for (let played = 0, turn = 0; played < games; turn++) {
  const settings = trainingSettings(ruleSets[turn % ruleSets.length], win, random);
  for (const last = Math.min(games, played + GAMES_PER_BOARD); played < last; played++) {
    const game = await playGame(bot, await drawStart(settings, random, bot.advise), nodes, random);
    Deno.writeFileSync(path, encodeGame(game), { append: true });
  }
}
