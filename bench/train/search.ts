/**
 * Tunes the search's margins by SPSA, or plays one set of margins against another, at a fixed number of nodes.
 *
 *     deno run -A bench/train/search.ts tune PAIRS NODES SEED > games.jsonl
 *     deno run -A bench/train/search.ts compare PAIRS NODES SEED name=value ...
 *
 * `tune` rewrites `ai/gomoku/search/tuning.json` as it goes; copies with different seeds may run side by side.
 * It prints its games, which `fit.ts` can learn from too.
 * `compare` gives the result of the changed margins against the shipped ones.
 */
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import { TUNING, type Tuning } from "../../ai/gomoku/search/tuning.ts";
import { type Game, replay } from "../../lib/gomoku/game.ts";
import { replaceFile } from "../../lib/host/files.ts";
import { balancedOpening } from "../../lib/match/openings.ts";
import { eloOf, estimate } from "../../lib/match/statistics.ts";
import { Random } from "../../lib/random.ts";
import { formatGame, MOST_MOVES, settingsFor, type Step, stepOf } from "./games_file.ts";

type Margins = Record<keyof Tuning, number>;

/** How far each margin is nudged for a trial pair. */
const NUDGES: Partial<Margins> = {
  razorBase: 50,
  razorPerPly: 35,
  futilityBase: 40,
  futilityPerPly: 25,
  moveCountBase: 20,
  moveCountPerPly: 10,
  gapBase: 24,
  gapPerPly: 8,
  reduceByCount: 20,
  reduceByGap: 20,
  reduceAtCut: 8,
  reduceOffLine: 8,
  reduceAtRoot: 12,
  reduceAnswer: 8,
  reduceCounterFour: 10,
  blockCost: 5,
  answerCost: 5,
  answerBeyond: 10,
  noHintCost: 8,
  historyWeight: 40,
  window: 12,
  gapUnderThreat: 50,
};
const MAY_BE_NEGATIVE = ["futilityBase", "reduceOffLine", "reduceAnswer", "blockCost"];
/** The share of a nudge by which a won pair moves a margin, at the start of a run and at its end. */
const RATES = [0.07, 0.02];
const SETTINGS = (["freestyle", "house", "standard", "renju"] as const).map(settingsFor);
/** The kinds of game, as indexes of `SETTINGS`, in the order that pairs take them. */
const ROTA = [0, 1, 0, 2, 1, 3];
const PATH = new URL("../../ai/gomoku/search/tuning.json", import.meta.url).pathname;

const [mode, ...rest] = Deno.args;
const [pairs, nodes, seed] = rest.map(Number);
const random = new Random(seed);
const margins: Margins[] = [{ ...TUNING }, { ...TUNING }];
const bots = SETTINGS.map(() => margins.map((tuning) => localAdvisor({ tuning })));

/** The first margins' score. A game ends as soon as a side sees its win. */
async function playGame(kind: number, opening: Game, firstSeat: number): Promise<number> {
  const steps: Step[] = [];
  let score = 0.5;
  for (let game = opening; score === 0.5 && !game.outcome && game.moves.length < MOST_MOVES;) {
    const seat = game.turn === "black" ? firstSeat : 1 - firstSeat;
    const { best, chance } = await bots[kind][seat](game, { goal: "move", limits: { nodes } });
    steps.push(stepOf(best!, best!, chance));
    if (chance >= 0.999) score = 1 - seat;
    game = replay(game, [best!]).game;
  }
  if (mode === "tune") console.log(formatGame(opening, steps));
  return score;
}

async function playPair(index: number): Promise<number> {
  const kind = ROTA[index % ROTA.length];
  const opening = await balancedOpening(SETTINGS[kind], random, bots[kind][1], nodes / 4);
  return (await playGame(kind, opening, 0) + await playGame(kind, opening, 1)) / 2;
}

async function tune(): Promise<void> {
  const read = (): Margins => JSON.parse(Deno.readTextFileSync(PATH));
  const floored = (name: string, value: number): number => MAY_BE_NEGATIVE.includes(name) ? value : Math.max(1, value);
  for (let index = 0; index < pairs; index++) {
    const nudges = Object.entries(NUDGES).map(([name, nudge]) =>
      [name as keyof Tuning, random.pick([-nudge, nudge])] as const
    );
    const before = read();
    for (const [name, nudge] of nudges) {
      margins.forEach((side, seat) =>
        side[name] = Math.round(floored(name, before[name] + (seat === 0 ? nudge : -nudge))) | 0
      );
    }
    const step = (2 * await playPair(index) - 1) * (RATES[0] + (RATES[1] - RATES[0]) * index / pairs);
    const after = read();
    for (const [name, nudge] of nudges) after[name] = Number(floored(name, after[name] + step * nudge).toFixed(2));
    replaceFile(PATH, `${JSON.stringify(after, null, 2)}\n`, `${PATH}.${seed}`);
  }
}

async function compare(changes: readonly string[]): Promise<void> {
  for (const [name, value] of changes.map((change) => change.split("="))) {
    if (!(name in TUNING)) throw new Error(`There is no margin called ${name}.`);
    margins[0][name as keyof Tuning] = Number(value) | 0;
  }
  const results: number[] = [];
  for (let index = 0; index < pairs; index++) results.push(await playPair(index));
  const { score, low, high } = estimate(results);
  console.log(
    `${changes.join(" ")}: ${[score, low, high].map((share) => eloOf(share).toFixed(0)).join(" ")} Elo, ${
      2 * pairs
    } games`,
  );
}

await (mode === "tune" ? tune() : compare(rest.slice(3)));
