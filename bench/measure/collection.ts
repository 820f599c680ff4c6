/**
 * Imports a generated renju.net database with the real command, and times the explorer on it.
 *
 *     deno run -A bench/measure/collection.ts [GAMES]
 */
import { cpuUsage } from "node:process";
import { parsePoint } from "../../lib/gomoku/coordinates.ts";
import { createGame, replay } from "../../lib/gomoku/game.ts";
import { denoHost } from "../../lib/host/deno/host.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import type { GameQuery } from "../../lib/features/collection/model/collection.ts";
import { Store } from "../../lib/store/store.ts";

const MAIN = new URL("../../main.ts", import.meta.url);
const GENERATOR = new URL("../generated_rif.ts", import.meta.url);
const REPEATS = 20;
const PAGE = { offset: 0, limit: 20 };
/** Makes the importing process print what it has used as it ends. */
const REPORT_USAGE =
  'data:text/javascript,addEventListener("unload",()=>console.log(JSON.stringify(process.resourceUsage())))';

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

function timeImport(home: string, file: string): void {
  const start = performance.now();
  const { stdout } = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--preload", REPORT_USAGE, MAIN.href, "gomoku", "games", "import", file, "--json"],
    env: { FIVES_HOME: home },
  }).outputSync();
  const seconds = (performance.now() - start) / 1000;
  const [{ imported, duplicates, skipped }, { maxRSS, userCPUTime, systemCPUTime }] = new TextDecoder().decode(stdout)
    .trim().split("\n")
    .map((line) => JSON.parse(line));
  console.log(`imported ${imported}, duplicates ${duplicates}, skipped ${skipped.length}`);
  const stored = Deno.statSync(`${home}/fives.sqlite`).size;
  console.log(
    `${seconds.toFixed(1)} s (CPU ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s), peak memory ${
      megabytes(1024 * maxRSS)
    }, on disk ${megabytes(stored)}`,
  );
}

async function timeSearches(home: string): Promise<void> {
  const collection = await new Store(denoHost(), folderAt(home)).collection();
  const after = (moves: string): GameQuery => ({
    position: replay(createGame({ rules: "renju" }), moves.split(" ").flatMap((move) => parsePoint(move) ?? [])).game,
  });
  const queries: Record<string, GameQuery> = {
    "the empty board": after(""),
    "h8": after("h8"),
    "h8 i9": after("h8 i9"),
    "h8 i9 i8, renju only": { ...after("h8 i9 i8"), settings: { rules: "renju" } },
    "every game": {},
    "a player": { player: "surname 17" },
    "a player, h8 i9": { ...after("h8 i9"), player: "surname 17" },
  };
  for (const [name, query] of Object.entries(queries)) {
    let total = 0;
    const before = cpuUsage();
    const times = Array.from({ length: REPEATS }, () => {
      const start = performance.now();
      total = collection.search(query, PAGE).total;
      return performance.now() - start;
    }).sort((first, second) => first - second);
    const { user, system } = cpuUsage(before);
    const [median, worst, cpu] = [times[REPEATS / 2], times.at(-1)!, (user + system) / 1000 / REPEATS].map(Math.round);
    console.log(`${name}: ${total} games, median ${median} ms, worst ${worst} ms, mean CPU ${cpu} ms`);
  }
}

const home = Deno.makeTempDirSync();
try {
  const file = `${home}/games.rif`;
  // In a process of its own, since on Linux a child's peak memory starts from its parent's.
  const args = ["run", "-A", GENERATOR.href, file, Deno.args[0] ?? "160000"];
  new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync();
  console.log(`the file: ${megabytes(Deno.statSync(file).size)}`);
  timeImport(home, file);
  await timeSearches(home);
} finally {
  Deno.removeSync(home, { recursive: true });
}
