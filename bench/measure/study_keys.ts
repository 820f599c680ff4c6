/**
 * How long the analysis board takes to answer a key while the engine thinks: from the moment that the key is due, so
 * that a busy thread counts, until the screen has been painted. Edits are saved to a real folder.
 *
 *     deno run -A bench/measure/study_keys.ts [--no-worker]
 */
import { createBots } from "../../ai/bots.ts";
import { run } from "../../lib/apps/cli/run.ts";
import { formatPoint, parsePoint } from "../../lib/gomoku/coordinates.ts";
import { treeOf } from "../../lib/gomoku/tree.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import { Random } from "../../lib/random.ts";
import { writeRecord } from "../../lib/records/write.ts";
import { fakeHost, FakeTerminal } from "../fake_host.ts";
import { FIGHT, scatteredGroups } from "../positions.ts";

const ROUNDS = 15;
const MOST_MS_BETWEEN_KEYS = 120;
const UP = "\x1b[A";
/** Each round plays a move, and then walks, asks, marks and turns. */
const KEYS = ["\r", UP, ",", ".", "t", "d", "d", "!", "*", "\t", "\t", "r", "o", ",", "o"];

const crowd = writeRecord(treeOf(scatteredGroups([], "freestyle")), "json").text;
const farFight = FIGHT.moves!.split(" ").map((name) => parsePoint(name)!)
  .map(({ row, column }) => formatPoint({ row: row + 500, column: column + 500 }));
const BOARDS: Record<string, string[]> = {
  "15x15": ["15", "15", "--rules", "renju", "--moves", FIGHT.moves!],
  "1000x1000": ["1000", "1000", "--rules", "freestyle", "--moves", farFight.join(" ")],
  "1000x1000, 10,000 stones": ["crowd.json"],
};

interface Timed {
  readonly key: string;
  readonly ms: number;
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function measure(args: readonly string[], workers: boolean): Promise<Timed[]> {
  const [terminal, home, random, bots] = [new FakeTerminal(), Deno.makeTempDirSync(), new Random(1), createBots()];
  const painted = (): Promise<unknown> => new Promise((resolve) => terminal.onWrite = resolve);
  const host = fakeHost({ terminal, folder: folderAt(home), files: { "crowd.json": crowd } });
  const ended = run(["gomoku", "study", ...args], { host, bots: { ...bots, gomoku: () => bots.gomoku({ workers }) } });
  await painted();
  await pause(1000);
  const times: Timed[] = [];
  for (const key of Array(ROUNDS).fill(KEYS).flat()) {
    const wait = random.below(MOST_MS_BETWEEN_KEYS);
    const due = performance.now() + wait;
    await pause(wait);
    const repainted = painted();
    terminal.type(key);
    await repainted;
    times.push({ key, ms: performance.now() - due });
  }
  terminal.type("\x03");
  if (await ended !== "done") throw new Error(host.errors);
  Deno.removeSync(home, { recursive: true });
  return times.sort((first, second) => first.ms - second.ms);
}

for (const [name, args] of Object.entries(BOARDS)) {
  const times = await measure(args, !Deno.args.includes("--no-worker"));
  const at = (share: number): string => times[Math.floor(share * (times.length - 1))].ms.toFixed(1);
  console.log(
    `${name}: ${times.length} keys, median ${at(0.5)} ms, 99% within ${at(0.99)} ms, slowest ${at(1)} ms (${
      JSON.stringify(times.at(-1)!.key)
    })`,
  );
}
