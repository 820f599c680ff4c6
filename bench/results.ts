/**
 * Measures what `deno bench` cannot: node rates, the solver on the tactics cases, answer times, and duels.
 *
 *     deno run --allow-read bench/results.ts rates|tactics|timing|duels
 */
import { createAnitrocBot } from "../ai/anitroc/bot.ts";
import { localAdvisor } from "../ai/gomoku/local_advisor.ts";
import { createGame as createDiceGame } from "../lib/anitroc/game.ts";
import { DEFAULT_DUEL_ROUNDS, DEFAULT_RULES } from "../lib/anitroc/rules.ts";
import type { Game } from "../lib/gomoku/game.ts";
import { botAction, startDice, updateDice } from "../lib/play/anitroc.ts";
import { formatNumber, formatPercent } from "../lib/text.ts";
import { type Case, casesIn, gameOfCase, scatteredGroups } from "./positions.ts";

const read = (name: string): Case[] =>
  casesIn(Deno.readTextFileSync(new URL(`../tests/fixtures/${name}`, import.meta.url)));

/** Thousands of nodes a second, over one second's analysis of each game. */
async function rateOn(games: readonly Game[]): Promise<number> {
  const bot = localAdvisor();
  let [nodes, ms] = [0, 0];
  for (const game of games) {
    const analysis = await bot(game, { limits: { ms: 1000 } });
    [nodes, ms] = [nodes + analysis.nodes, ms + analysis.ms];
  }
  return nodes / ms;
}

async function rates(): Promise<void> {
  const speed = read("speed.jsonl");
  const open = speed.slice(3);
  await rateOn([gameOfCase(speed[0])]);
  const sets = {
    "speed cases": speed.map((line) => gameOfCase(line)),
    "one fight on 21x21": open.map((line) => gameOfCase(line, 21)),
    "one fight on 1000x1000": open.map((line) => gameOfCase(line, 1000)),
    "10,000 scattered stones": [scatteredGroups(), scatteredGroups()],
  };
  for (const [name, games] of Object.entries(sets)) {
    console.log(`${name}: ${formatNumber(await rateOn(games))} thousand nodes a second`);
  }
}

async function tactics(): Promise<void> {
  for (const goal of ["solve", "analyze"] as const) {
    const bot = localAdvisor();
    for (const kind of ["vcf", "vct"]) {
      const games = read("tactics.jsonl").filter((line) => line.kind === kind).map((line) => gameOfCase(line));
      let [proved, ms] = [0, 0];
      for (const game of games) {
        const analysis = await bot(game, { goal, limits: { ms: 1000 } });
        [proved, ms] = [proved + Number(analysis.winIn! > 0), ms + analysis.ms];
      }
      console.log(`${goal} ${kind}: ${proved} of ${games.length} proved, ${formatNumber(ms)} ms in all`);
    }
  }
}

async function timing(): Promise<void> {
  const [line] = read("speed.jsonl").slice(3);
  const games = [
    ...[20, 100, 1000].map((side) => gameOfCase(line, side)),
    gameOfCase(line, 1000, { win: 15 }),
    scatteredGroups(),
  ];
  for (const game of games) {
    const start = performance.now();
    await localAdvisor()(game, { level: 8, limits: { ms: 150 } });
    const { rows, win } = game.settings;
    console.log(
      `${rows} a side, ${win} in a row, ${game.setup.length + game.moves.length} stones: ${
        formatNumber(performance.now() - start)
      } of 150 ms`,
    );
  }
}

async function duels(count = 10_000): Promise<void> {
  const bot = createAnitrocBot();
  await bot.prepareDuel(DEFAULT_RULES, DEFAULT_DUEL_ROUNDS);
  for (const opponent of ["optimal", "greedy", "casual"] as const) {
    let score = 0;
    for (let seed = 0; seed < count; seed++) {
      // Against itself the bot always goes first, to compare with the exact chance.
      const seat = opponent === "optimal" ? 0 : seed % 2;
      let state = startDice(
        createDiceGame({ seed, rounds: DEFAULT_DUEL_ROUNDS }),
        seat === 0 ? ["optimal", opponent] : [opponent, "optimal"],
      );
      while (!state.game.isOver) state = updateDice(state, botAction(state, bot));
      score += (1 + Math.sign(state.game.players[seat].score - state.game.players[1 - seat].score)) / 2;
    }
    console.log(
      `optimal against ${opponent}: ${formatPercent(score / count, 1)} +/- ${
        formatPercent(0.98 / Math.sqrt(count), 1)
      }`,
    );
  }
}

const measure = { rates, tactics, timing, duels }[Deno.args[0]];
if (!measure) throw new Error("Name one of rates, tactics, timing or duels.");
await measure();
