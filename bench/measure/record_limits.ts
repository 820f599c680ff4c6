/**
 * What large files cost to open, each in a process of its own: `deno run -A bench/measure/record_limits.ts [MB] [FILTER]`.
 * First come lifelike libraries and their SGF, and then hostile files of the given size (default 16).
 */
import { cpuUsage, resourceUsage } from "node:process";
import { Failure } from "../../lib/failure.ts";
import { readRecord } from "../../lib/records/read.ts";
import { formatSgf } from "../../lib/records/sgf/writer.ts";
import { HOSTILE_SHAPES, hostileFile, randomLibrary } from "../large_records.ts";

const MOST_MS = 120_000;
const MOST_HEAP_MB = 2048;

function measure(path: string): void {
  const [began, cpu] = [performance.now(), cpuUsage()];
  let outcome = "read";
  try {
    readRecord(Deno.readFileSync(path));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    outcome = error.message.slice(0, 50);
  }
  const { user, system } = cpuUsage(cpu);
  const seconds = [performance.now() - began, (user + system) / 1000].map((ms) => (ms / 1000).toFixed(1));
  console.log(`${seconds[0]} s (CPU ${seconds[1]}), ${resourceUsage().maxRSS >> 10} MB: ${outcome}`);
}

const LIFELIKE: Readonly<Record<string, () => Uint8Array>> = {
  "100,000 nodes, lib": () => randomLibrary(1e5, { isLabelled: true }),
  "a million nodes, sgf": () => new TextEncoder().encode(formatSgf(readRecord(randomLibrary(1e6)).tree)),
  ...Object.fromEntries([1, 11, 50].map((millions) => [
    `${millions} million nodes, lib`,
    () => randomLibrary(millions * 1e6, { isLabelled: true }),
  ])),
};

/** A child's peak memory starts from its parent's, so even the files are made in other processes. */
function inChild(...args: string[]): Promise<Deno.CommandOutput> {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", `--v8-flags=--max-old-space-size=${MOST_HEAP_MB}`, import.meta.filename!, ...args],
    signal: AbortSignal.timeout(MOST_MS),
  }).output();
}

async function measureAll(megabytes: string, filter: RegExp): Promise<void> {
  const path = Deno.makeTempFileSync();
  for (const name of Object.keys({ ...LIFELIKE, ...HOSTILE_SHAPES }).filter((name) => filter.test(name))) {
    const made = await inChild("--make", path, name, megabytes);
    const { success, stdout } = made.success ? await inChild("--read", path) : made;
    console.log(name.padEnd(30), success ? new TextDecoder().decode(stdout).trim() : "FAILED: a crash, or past a cap");
    if (!success) Deno.exitCode = 1;
  }
  Deno.removeSync(path);
}

const [first = "16", second = "", name, size] = Deno.args;
if (first === "--read") measure(second);
else if (first === "--make") {
  Deno.writeFileSync(second, LIFELIKE[name]?.() ?? hostileFile(name, Number(size) * 2 ** 20));
} else await measureAll(first, new RegExp(second));
