/**
 * Tunes the margins of the search with the network, by SPSA, at a fixed number of nodes.
 *
 *     deno run -A bench/train/tune_search.ts PAIRS NODES SEED [FILE.games]
 *
 * It rewrites `ai/gomoku/search/network_tuning.json` as it goes; copies with different seeds may run side by side.
 * Its games are as good to learn from as any self-play, so it can write them to a new file.
 * A result is worth keeping only if `trial.ts` shows that it wins at equal time.
 */
import { NETWORK_TUNING, type Tuning } from "../../ai/gomoku/search/tuning.ts";
import { USUAL_WIN } from "../../lib/gomoku/settings.ts";
import { replaceFile } from "../../lib/host/deno/files.ts";
import { Random } from "../../lib/random.ts";
import { encodeGame, FILE_HEADER } from "./games_file.ts";
import { TrainingBot } from "./training_bot.ts";
import { rulesFor } from "./training_games.ts";
import { playPairs } from "./trial.ts";

type Margins = Record<keyof Tuning, number>;

/** How far each margin is nudged for a trial pair. */
const NUDGES: Partial<Margins> = {
  razorBase: 50,
  razorPerPly: 35,
  razorByRise: 24,
  razorAtCut: 60,
  futilityBase: 40,
  futilityPerPly: 25,
  futilityByFall: 20,
  futilityTaper: 25,
  futilityAtCut: 40,
  moveCountBase: 20,
  moveCountPerPly: 10,
  moveCountAtCut: 16,
  gapBase: 36,
  gapPerPly: 10,
  rootGapBase: 24,
  rootGapPerPly: 6,
  reduceByCount: 20,
  reduceByGap: 30,
  reduceAtCut: 8,
  reduceOffLine: 8,
  reduceByDeficit: 14,
  reduceByDoubt: 6,
  trustedReduction: 6,
  reduceThree: 10,
  reduceFour: 12,
  reduceAtRoot: 12,
  reduceAnswer: 8,
  reduceCounterFour: 10,
  blockCost: 5,
  answerCost: 5,
  answerBeyond: 10,
  slackByMargin: 16,
  noHintCost: 8,
  correctByMove: 12,
  correctByPair: 12,
  correctByEarlierPair: 12,
  deepenByRise: 6,
  deepenByFall: 7,
  quietCost: 4,
  historyWeight: 100,
  followUpWeight: 8,
  window: 16,
  gapUnderThreat: 30,
};
/** Every other margin is a count, a width or a slope, and stays above zero. */
const MAY_BE_NEGATIVE: readonly (keyof Tuning)[] = [
  "razorBase",
  "razorAtCut",
  "futilityBase",
  "futilityAtCut",
  "reduceAtCut",
  "reduceOffLine",
  "reduceThree",
  "reduceFour",
  "reduceAnswer",
  "reduceCounterFour",
  "blockCost",
];
/** The share of a nudge by which a won pair moves a margin, at the start of a run and at its end. */
const RATES = [0.06, 0.005];
const PATH = new URL("../../ai/gomoku/search/network_tuning.json", import.meta.url).pathname;

const read = (): Margins => JSON.parse(Deno.readTextFileSync(PATH));
const floored = (name: keyof Tuning, value: number): number =>
  MAY_BE_NEGATIVE.includes(name) ? value : Math.max(1, value);

const [pairs, nodes, seed] = Deno.args.map(Number);
const path = Deno.args[3];
if (path) Deno.writeFileSync(path, FILE_HEADER, { createNew: true });
const random = new Random(seed);
const margins: Margins[] = [{ ...NETWORK_TUNING }, { ...NETWORK_TUNING }];
const trial = { ruleSets: rulesFor(USUAL_WIN), win: USUAL_WIN, limits: { nodes }, seed };
const results = playPairs(margins.map((tuning) => new TrainingBot({ tuning }).advise), trial);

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
  const { share, games } = (await results.next()).value;
  for (const game of path ? games : []) Deno.writeFileSync(path, encodeGame(game), { append: true });
  const step = (2 * share - 1) * (RATES[0] + (RATES[1] - RATES[0]) * index / pairs);
  const after = read();
  for (const [name, nudge] of nudges) after[name] = Number(floored(name, after[name] + step * nudge).toFixed(2));
  replaceFile(PATH, `${JSON.stringify(after, null, 2)}\n`);
}
