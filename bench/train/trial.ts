/**
 * Plays the engine with another network, or other margins, against the shipped one, in this process and on one thread.
 *
 *     deno run -A bench/train/trial.ts [--network FILE|none] [--against FILE|none] [--pairs N] [--time MS | --nodes N]
 *         [--win N] [--rules NAMES] [--seed N] [margin=value ...]
 *
 * `none` is the pattern evaluation. Two networks of one shape cost the same, so nodes are a fair limit for them, and one
 * that a busy machine does not disturb. Any other pair needs `--time`.
 */
import { parseArgs } from "node:util";
import { NETWORK_TUNING } from "../../ai/gomoku/search/tuning.ts";
import type { Advisor, Limits } from "../../lib/gomoku/advisor.ts";
import { type Game, replay } from "../../lib/gomoku/game.ts";
import type { RuleSet } from "../../lib/gomoku/rules/rule_sets.ts";
import { eloOf, estimate } from "../../lib/match/statistics.ts";
import { Random } from "../../lib/random.ts";
import { formatSigned } from "../../lib/text.ts";
import type { SelfPlayGame, Step } from "./games_file.ts";
import { TrainingBot, withNetworkFile } from "./training_bot.ts";
import { outcomeAfter, rulesFor, SURE, trainingOpening, trainingSettings } from "./training_games.ts";

/** Setting a board up is not free, so several pairs are played on each. */
const PAIRS_PER_BOARD = 5;
const WARM_UP_NODES = 20_000;

const BLACKS_SCORE = { black: 1, draw: 0.5, white: 0 };

/** A game ends as soon as a side sees its win. */
async function playGame(black: Advisor, white: Advisor, opening: Game, limits: Limits): Promise<SelfPlayGame> {
  const steps: Step[] = [];
  let outcome = opening.outcome;
  for (let game = opening; !outcome;) {
    const { best, chance } = await (game.turn === "black" ? black : white)(game, { goal: "move", limits });
    steps.push({ played: best!, best: best!, chance });
    const next = replay(game, [best!]).game;
    outcome = chance >= SURE ? game.turn : outcomeAfter(next, steps);
    game = next;
  }
  return { settings: opening.settings, opening: opening.moves, steps, outcome };
}

export interface Trial {
  readonly ruleSets: readonly RuleSet[];
  readonly win: number;
  readonly limits: Limits;
  readonly seed: number;
}

/** Endless pairs of games, with the colors swapped. It yields the first player's share of each. */
export async function* playPairs(
  [first, second]: readonly Advisor[],
  { ruleSets, win, limits, seed }: Trial,
): AsyncGenerator<{ rules: RuleSet; games: SelfPlayGame[]; share: number }> {
  const random = new Random(seed);
  for (let turn = 0;; turn++) {
    const settings = trainingSettings(ruleSets[turn % ruleSets.length], win, random);
    for (let pair = 0; pair < PAIRS_PER_BOARD; pair++) {
      const opening = await trainingOpening(settings, random, second);
      if (pair === 0 && limits.ms) {
        for (const bot of [first, second]) await bot(opening, { limits: { nodes: WARM_UP_NODES } });
      }
      const games = [await playGame(first, second, opening, limits), await playGame(second, first, opening, limits)];
      yield {
        rules: settings.rules,
        games,
        share: (BLACKS_SCORE[games[0].outcome] + 1 - BLACKS_SCORE[games[1].outcome]) / 2,
      };
    }
  }
}

export function describeShares(shares: readonly number[]): string {
  const { score, low, high } = estimate(shares);
  const [elo, least, most] = [score, low, high].map((share) => formatSigned(eloOf(share)));
  return `${elo} Elo (${least} to ${most}) in ${2 * shares.length} games`;
}

if (import.meta.main) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      network: { type: "string" },
      against: { type: "string" },
      pairs: { type: "string", default: "200" },
      time: { type: "string" },
      nodes: { type: "string", default: "8000" },
      win: { type: "string", default: "5" },
      rules: { type: "string" },
      seed: { type: "string", default: "1" },
    },
  });
  const changes = positionals.map((change) => change.split("=")).map(([name, value]) => {
    if (!(name in NETWORK_TUNING)) throw new Error(`There is no margin called ${name}.`);
    return [name, Number(value) | 0];
  });
  const tuning = { ...NETWORK_TUNING, ...Object.fromEntries(changes) };
  const bots = [{ ...withNetworkFile(values.network), tuning }, withNetworkFile(values.against)].map((parameters) =>
    new TrainingBot(parameters).advise
  );
  const win = Number(values.win);
  const limits = values.time ? { ms: Number(values.time) } : { nodes: Number(values.nodes) };
  const results = [];
  for await (
    const pair of playPairs(bots, { ruleSets: rulesFor(win, values.rules), win, limits, seed: Number(values.seed) })
  ) {
    if (results.push(pair) >= Number(values.pairs)) break;
  }
  for (const [rules, pairs] of Map.groupBy(results, ({ rules }) => rules)) {
    console.log(`  ${rules}: ${describeShares(pairs.map(({ share }) => share))}`);
  }
  console.log(`${Deno.args.join(" ")}: ${describeShares(results.map(({ share }) => share))}`);
}
