/** The options of a search, and the bot that makes it. */
import { type Advisor, DEFAULT_LEVEL, type Limits, MAX_LEVEL, MAX_THREADS, MIN_LEVEL } from "../../gomoku/advisor.ts";
import { A_TIME_CONTROL, parseTimeControl, type TimeControl } from "../../gomoku/clock.ts";
import type { Host } from "../../host/host.ts";
import { MAX_SEED } from "../../random.ts";
import { quoted } from "../../text.ts";
import { type Arguments, badUsage, duration, integer, type Option, parsed } from "./arguments.ts";
import type { Context } from "./command.ts";

const MOST_DEPTH = 99;

export const SEARCH_OPTIONS = {
  time: duration("how long to think, like 250ms or 2s"),
  nodes: integer("N", "stop after N nodes; with one thread the answer then repeats", 1, 1e12),
  depth: integer("N", "stop after depth N, in plies; with one thread the answer then repeats", 1, MOST_DEPTH),
  threads: integer("N", "search threads; more than one need --allow-read", 1, MAX_THREADS),
};

export type LimitOptions = typeof SEARCH_OPTIONS & { time: Option<number>; threads: Option<number> };

/** The default time counts only where no limit is given. */
export function limitOptions(defaultTime: string): LimitOptions {
  return { ...SEARCH_OPTIONS, time: SEARCH_OPTIONS.time.or(defaultTime), threads: SEARCH_OPTIONS.threads.or(1) };
}

export function readLimits({ time, nodes, depth, threads, has }: Arguments<LimitOptions>): Limits {
  return { ms: has("time") || !(nodes || depth) ? time : undefined, nodes, ...depth && { depth }, threads };
}

/** The same for work that has a bot on each core. */
export function coreLimitOptions(defaultTime: string): typeof SEARCH_OPTIONS & { time: Option<number> } {
  return { ...limitOptions(defaultTime), threads: integer("N", "how many cores to use, if not all", 1, MAX_THREADS) };
}

export function readCoreLimits(args: Arguments<ReturnType<typeof coreLimitOptions>>, { cores }: Host): Limits {
  return readLimits({ ...args, threads: args.threads ?? Math.min(MAX_THREADS, cores) });
}

export function seedOption(help: string): Option<number | undefined> {
  return integer("N", help, 0, MAX_SEED);
}

export function levelOption(help: string): Option<number | undefined> {
  const usual = `default: your last, at first ${DEFAULT_LEVEL}`;
  return integer("N", `${help}, ${MIN_LEVEL} to ${MAX_LEVEL} (${usual})`, MIN_LEVEL, MAX_LEVEL);
}

export function clockOption(help: string): Option<TimeControl | undefined> {
  return parsed("TIME", help, (text, name) => {
    const control = parseTimeControl(text);
    if (!control) throw badUsage(`${name} must be ${A_TIME_CONTROL}, not ${quoted(text)}.`);
    return control;
  });
}

/** Lends a Gomoku bot for a piece of work. It is in Workers if the work must stay responsive or has several threads. */
export async function withBot<Result>(
  { bots, host }: Pick<Context, "bots" | "host">,
  { threads = 1, isLive = false }: { threads?: number; isLive?: boolean },
  work: (advisor: Advisor, usesWorkers: boolean) => Promise<Result>,
): Promise<Result> {
  const bot = bots.gomoku({ workers: isLive || threads > 1 });
  if (threads > 1 && !bot.usesWorkers) host.err("Searching with one thread: more need Deno's --allow-read.\n");
  try {
    return await work(bot.advise, bot.usesWorkers);
  } finally {
    bot.close();
  }
}
