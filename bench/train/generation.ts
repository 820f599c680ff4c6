/**
 * Runs one generation: self-play on every core, training, and a match. A network that wins replaces the shipped one.
 *
 *     deno task generation FOLDER [--games N] [--nodes N] [--steps N] [--pairs N] [--win N] [--python COMMAND]
 *
 * FOLDER keeps the games from one generation to the next. Files that other machines have played may be copied into it.
 */
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { estimate } from "../../lib/match/statistics.ts";
import { TrainingBot, withNetworkFile } from "./training_bot.ts";
import { rulesFor } from "./training_games.ts";
import { describeShares, playPairs } from "./trial.ts";

/** A network of the same shape costs the same, so it is tried by nodes. A first one must also earn its cost. */
const TRIAL_LIMITS = { later: { nodes: 6000 }, first: { ms: 20 } };
/** A trained network needs smaller steps than a new one. */
const LATER_RATE = "0.001";

const pathOf = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

async function run(command: string, ...args: string[]): Promise<void> {
  // Left alone, the C library hands each large tensor's memory back to the system, which costs a third of the time.
  const env = { MALLOC_TRIM_THRESHOLD_: "2000000000", MALLOC_MMAP_THRESHOLD_: "1000000000" };
  const { success } = await new Deno.Command(command, { args, env }).spawn().status;
  if (!success) throw new Error(`${command} ${args.join(" ")} failed.`);
}

const { values: { games, nodes, steps, pairs, win, python }, positionals: [folder] } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "20000" },
    nodes: { type: "string", default: "3000" },
    steps: { type: "string", default: "8000" },
    pairs: { type: "string", default: "400" },
    win: { type: "string", default: "5" },
    python: { type: "string", default: "python3" },
  },
});
if (!folder) throw new Error("Name the folder that keeps the games.");
mkdirSync(folder, { recursive: true });
// A missing PyTorch is found now, not after hours of self-play.
await run(python, "-c", "import torch");

const seed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
const cores = navigator.hardwareConcurrency;
console.log(`Playing ${games} games on ${cores} cores.`);
await Promise.all(
  Array.from({ length: cores }, seed).map((seed) => {
    const options = Object.entries({ seed, games: Math.ceil(Number(games) / cores), nodes, win });
    const args = [`${folder}/${stamp}-${seed}.games`, ...options.map(([name, value]) => `--${name}=${value}`)];
    return run(Deno.execPath(), "run", "--allow-read", "--allow-write", pathOf("self_play.ts"), ...args);
  }),
);

const shipped = pathOf(`../../ai/gomoku/evaluation/weights/network-${win}.json`);
const isFirst = !existsSync(shipped);
const candidate = `${folder}/candidate.json`;
const start = isFirst ? ["--win", win] : ["--start", shipped, "--rate", LATER_RATE];
await run(
  python,
  pathOf("train.py"),
  ...readdirSync(folder).filter((name) => name.endsWith(".games")).map((name) => `${folder}/${name}`),
  "--output",
  candidate,
  "--steps",
  steps,
  "--threads",
  `${cores}`,
  ...start,
);

const limits = TRIAL_LIMITS[isFirst ? "first" : "later"];
const trial = { ruleSets: rulesFor(Number(win)), win: Number(win), limits, seed: seed() };
const shares: number[] = [];
const bots = [candidate, undefined].map((path) => new TrainingBot(withNetworkFile(path)).advise);
for await (const { share } of playPairs(bots, trial)) {
  if (shares.push(share) >= Number(pairs)) break;
}
console.log(`Against the shipped evaluation: ${describeShares(shares)}.`);
// A first network adds to the download and the memory, so it must win beyond doubt.
if (estimate(shares)[isFirst ? "low" : "score"] > 0.5) {
  copyFileSync(candidate, shipped);
  console.log(`It is now ${shipped}.${isFirst ? " List it in networks.ts." : ""} Commit it with that result.`);
}
