import { type Advisor, type Limits, MAX_THREADS } from "../gomoku/advisor.ts";
import { MAX_SEED } from "../random.ts";
import type { Arguments, OptionSpecs } from "./arguments.ts";
import type { Context } from "./command.ts";

const MOST_DEPTH = 99;

export function limitOptions(defaultTime: string): OptionSpecs {
  return {
    time: ["TIME", `how long to think, like 250ms or 2s (default ${defaultTime})`],
    nodes: ["N", "stop after N nodes; with one thread the answer then repeats"],
    depth: ["N", "stop after depth N, in plies; with one thread the answer then repeats"],
    threads: ["N", "search threads (default 1; more need --allow-read)"],
  };
}

export function readThreads(args: Arguments, name = "threads"): number | undefined {
  return args.integer(name, 1, MAX_THREADS);
}

/** The limits on time, nodes and depth, if any is given. Their options' names may have a prefix. */
export function readStatedLimits(args: Arguments, prefix = ""): Limits | undefined {
  const nodes = args.integer(`${prefix}nodes`, 1, 1e12);
  const depth = args.integer(`${prefix}depth`, 1, MOST_DEPTH);
  const ms = args.milliseconds(`${prefix}time`);
  return ms || nodes || depth ? { ms, nodes, ...depth && { depth } } : undefined;
}

export function readLimits(args: Arguments, defaultMs: number): Limits {
  return { ...readStatedLimits(args) ?? { ms: defaultMs, nodes: undefined }, threads: readThreads(args) ?? 1 };
}

export function readSeed(args: Arguments, { host }: Context): number {
  return args.integer("seed", 0, MAX_SEED) ?? host.randomSeed();
}

/** Lends a Gomoku bot for a piece of work. It is in Workers if the work must stay responsive or has several threads. */
export async function withBot<Result>(
  { bots, host }: Context,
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
