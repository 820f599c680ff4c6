/**
 * Tunes the solver's constants by SPSA, on positions from shortly before a game of self-play was seen to be won.
 *
 *     deno run -A bench/train/tune_solver.ts FILE.games...
 *
 * It rewrites `ai/gomoku/proof/proof_tuning.json` as it goes. Keep the result only if `bench/measure/solver.ts` agrees.
 */
import { fileURLToPath } from "node:url";
import { PROOF_TUNING, type ProofTuning } from "../../ai/gomoku/proof/proof_tuning.ts";
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import type { Game } from "../../lib/gomoku/game.ts";
import { replaceFile } from "../../lib/host/deno/files.ts";
import { Random } from "../../lib/random.ts";
import { decodeGames, positionsOf } from "./games_file.ts";
import { SURE } from "./training_games.ts";

type Name = keyof ProofTuning;

/** How far a constant is nudged for a trial, where the first pattern that fits its name says. */
const NUDGES: readonly (readonly [RegExp, number])[] = [
  [/^busy|^seen$/, 0],
  [/ByValue$|Overlap$|^persistence$/, 2],
  [/ByPly$/, 3],
  [/ByGap$/, 6],
  [/^winningValue$/, 200],
  [/^attackReward$/, 2000],
  [/^defenseReward$/, 700],
  [/Nodes$/, 20],
  [/./, 10],
];
const MUST_BE_POSITIVE = /Overlap$|^persistence$|Nodes$/;
const MOST_NODES = 60_000;
/** Below this a proof is quick enough, and a difference counts for little. */
const EASY_NODES = 4000;
/** The share of a nudge by which a constant moves when one side of a trial needs e times the nodes of the other. */
const RATE = 0.03;
const LEAST_CHANCE = 0.8;
const PATH = fileURLToPath(new URL("../../ai/gomoku/proof/proof_tuning.json", import.meta.url));

const floored = (name: Name, value: number): number => MUST_BE_POSITIVE.test(name) ? Math.max(1, value) : value;
const random = new Random(1);
const bot = localAdvisor();
const fitted = { ...PROOF_TUNING };

/** Solves the position with the constants nudged both ways, and learns from it. Returns whether either way proved it. */
async function learnFrom(game: Game): Promise<boolean> {
  const nudges = (Object.keys(fitted) as Name[]).map((name) =>
    [name, random.pick([-1, 1]) * NUDGES.find(([pattern]) => pattern.test(name))![1]] as const
  );
  const costs: number[] = [];
  let isWon = false;
  for (const sign of [1, -1]) {
    for (const [name, nudge] of nudges) PROOF_TUNING[name] = Math.round(floored(name, fitted[name] + sign * nudge)) | 0;
    const { winIn, noWinByThreats, nodes } = await bot(game, { goal: "solve", limits: { nodes: MOST_NODES } });
    costs.push(winIn === null && !noWinByThreats ? 2 * MOST_NODES : nodes);
    isWon ||= winIn !== null;
  }
  const step = RATE * Math.log((costs[1] + EASY_NODES) / (costs[0] + EASY_NODES));
  for (const [name, nudge] of nudges) fitted[name] = Number(floored(name, fitted[name] + step * nudge).toFixed(3));
  return isWon;
}

for (const game of Deno.args.flatMap((path) => [...decodeGames(Deno.readFileSync(path))])) {
  const positions = positionsOf(game);
  const seen = game.steps.findIndex(({ chance }) => chance >= SURE);
  for (let index = seen - 2; game.steps[index]?.chance >= LEAST_CHANCE; index -= 2) {
    if (!await learnFrom(positions[index])) break;
  }
  replaceFile(PATH, `${JSON.stringify(fitted, null, 2)}\n`);
}
