/**
 * How long the analysis board takes to answer a key while the engine thinks: from the moment that the key is due, so
 * that a busy thread counts, until the screen has been painted. Edits are saved to a real folder.
 *
 *     deno run -A bench/measure/study_keys.ts [--no-worker] [--book]
 *
 * With `--book` a labelled library of five million nodes is first imported into the book, and its positions are walked.
 */
import { createBots } from "../../ai/bots.ts";
import { run } from "../../lib/apps/cli/run.ts";
import { formatPoint, parsePoint } from "../../lib/gomoku/coordinates.ts";
import { mainGame, treeOf } from "../../lib/gomoku/tree.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import { Random } from "../../lib/random.ts";
import { readRecord } from "../../lib/records/read.ts";
import { formatSgf } from "../../lib/records/sgf/writer.ts";
import { writeRecord } from "../../lib/records/write.ts";
import { fakeHost, FakeTerminal } from "../fake_host.ts";
import { randomLibrary } from "../large_records.ts";
import { FIGHT, scatteredGroups } from "../positions.ts";

const ROUNDS = 15;
const MOST_MS_BETWEEN_KEYS = 120;
const UP = "\x1b[A";
/** Each round plays a move, and then walks, asks, marks and turns. */
const KEYS = ["\r", UP, ",", ".", "t", "d", "d", "!", "*", "\t", "\t", "r", "o", ",", "o"];

/** These go down the library's first line, which is a study's main line too, and back. */
const WALK = [...".........,,,,,,,,,"];

const crowd = writeRecord(treeOf(scatteredGroups([], "freestyle")), "json").text;
const farFight = FIGHT.moves!.split(" ").map((name) => parsePoint(name)!)
  .map(({ row, column }) => formatPoint({ row: row + 500, column: column + 500 }));
const hasBook = Deno.args.includes("--book");
const BOARDS: Record<string, string[]> = hasBook ? { "15x15, with the book": ["line.sgf"] } : {
  "15x15": ["15", "15", "--rules", "renju", "--moves", FIGHT.moves!],
  "1000x1000": ["1000", "1000", "--rules", "freestyle", "--moves", farFight.join(" ")],
  "1000x1000, 10,000 stones": ["crowd.json"],
};

interface Timed {
  readonly key: string;
  readonly ms: number;
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** By the real command, whose own process says what it cost. */
async function importLibrary(home: string): Promise<void> {
  Deno.writeFileSync(`${home}/large.lib`, randomLibrary(5e6, { isLabelled: true }));
  const peak =
    `addEventListener("unload", () => console.log(Deno.readTextFileSync("/proc/self/status").match(/VmHWM.*/)[0]))`;
  const [start, main] = [performance.now(), import.meta.resolve("../../main.ts")];
  await new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      `--preload=data:text/javascript,${peak}`,
      main,
      "gomoku",
      "book",
      "import",
      `${home}/large.lib`,
    ],
    env: { FIVES_HOME: home },
    stdout: "inherit",
  }).output();
  console.log(`The import took ${Math.round((performance.now() - start) / 1000)} s.`);
}

function firstLineOf(home: string): string {
  return formatSgf(treeOf(mainGame(readRecord(Deno.readFileSync(`${home}/large.lib`)).tree)));
}

async function measure(args: readonly string[], workers: boolean): Promise<Timed[]> {
  const [terminal, home, random, bots] = [new FakeTerminal(), Deno.makeTempDirSync(), new Random(1), createBots()];
  if (hasBook) await importLibrary(home);
  const painted = (): Promise<unknown> => new Promise((resolve) => terminal.onWrite = resolve);
  const host = fakeHost({
    terminal,
    folder: folderAt(home),
    files: { "crowd.json": crowd, "line.sgf": hasBook ? firstLineOf(home) : "" },
  });
  const ended = run(["gomoku", "study", ...args], { host, bots: { ...bots, gomoku: () => bots.gomoku({ workers }) } });
  await painted();
  await pause(1000);
  const times: Timed[] = [];
  for (const key of hasBook ? Array(ROUNDS).fill(WALK).flat() : Array(ROUNDS).fill(KEYS).flat()) {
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
