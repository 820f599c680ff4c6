/**
 * Measures what `deno bench` cannot: node rates, answer times, and duels.
 *
 *     deno run --allow-read bench/results.ts rates|timing|duels
 */
import { DuelSolver } from "../ai/anitroc/duel.ts";
import { bestPlan, expectation, FOR_POINTS } from "../ai/anitroc/round.ts";
import { soloPlan } from "../ai/anitroc/solo.ts";
import { localAdvisor } from "../ai/gomoku/workers/local_advisor.ts";
import type { Standing } from "../lib/anitroc/position.ts";
import { DEFAULT_DUEL_ROUNDS, DEFAULT_RULES } from "../lib/anitroc/rules.ts";
import type { Game } from "../lib/gomoku/game.ts";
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

const ROUNDS = 5;

/** The sets take turns, so that their ratios hold on a busy machine. */
async function rates(): Promise<void> {
  const speed = read("speed.jsonl");
  const open = speed.slice(3);
  await rateOn([gameOfCase(speed[0])]);
  const sets = Object.entries({
    "speed cases": speed.map((line) => gameOfCase(line)),
    "one fight on 19x19": open.map((line) => gameOfCase(line, 19)),
    "one fight on 1000x1000": open.map((line) => gameOfCase(line, 1000)),
    "10,000 scattered stones": [scatteredGroups(), scatteredGroups()],
  }).map(([name, games]) => ({ name, games, total: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const set of sets) set.total += await rateOn(set.games);
  }
  for (const { name, total } of sets) console.log(`${name}: ${formatNumber(total / ROUNDS)} thousand nodes a second`);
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

/** Exact: each side's way of playing a round gives the odds of its endings, and those are followed to the last round. */
function duels(): void {
  const { rolls, strikes } = DEFAULT_RULES;
  const solver = new DuelSolver(DEFAULT_RULES);
  for (const opponent of ["greedy", "casual"] as const) {
    const opponentOdds = soloPlan(rolls, opponent).outset;
    const known = new Map<string, number>();
    const chance = (isOptimal: boolean, standing: Standing): number => {
      const { roundsLeft, second, lead, myStrikes, theirStrikes } = standing;
      if (roundsLeft === 0) return (1 + Math.sign(lead)) / 2;
      const after = (points: number, struck: number): number =>
        1 - chance(!isOptimal, {
          roundsLeft: roundsLeft - Number(second),
          second: !second,
          lead: -lead - points,
          myStrikes: theirStrikes,
          theirStrikes: myStrikes + struck,
        });
      if (myStrikes === strikes) return after(0, 0);
      const key = [isOptimal, roundsLeft, second, lead, myStrikes, theirStrikes].join();
      if (!known.has(key)) {
        const odds = isOptimal
          ? bestPlan(rolls, { worth: solver.worthOfRows(standing), tieBreak: FOR_POINTS }).outset
          : opponentOdds;
        known.set(key, expectation(odds, FOR_POINTS.map((points) => after(points, Number(points === 0)))));
      }
      return known.get(key)!;
    };
    const start = { roundsLeft: DEFAULT_DUEL_ROUNDS, second: false, lead: 0, myStrikes: 0, theirStrikes: 0 };
    const [first, second] = [chance(true, start), 1 - chance(false, start)].map((share) => formatPercent(share, 1));
    console.log(`optimal against ${opponent}: ${first} going first, ${second} going second`);
  }
}

const measure = { rates, timing, duels }[Deno.args[0]];
if (!measure) throw new Error("Name one of rates, timing or duels.");
await measure();
