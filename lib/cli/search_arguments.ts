import { MAX_THREADS } from "../gomocup/info.ts";
import type { Advisor, Limits } from "../gomoku/advisor.ts";
import { MAX_SEED } from "../random.ts";
import type { Arguments, OptionSpecs } from "./arguments.ts";
import type { Context } from "./command.ts";

export function limitOptions(defaultTime: string): OptionSpecs {
  return {
    time: ["TIME", `how long to think, like 250ms or 2s (default ${defaultTime})`],
    nodes: ["N", "stop after N nodes; with one thread the answer then repeats"],
    threads: ["N", "search threads (default 1; more need --allow-read)"],
  };
}

export function readThreads(args: Arguments, name = "threads"): number | undefined {
  return args.integer(name, 1, MAX_THREADS);
}

export function readLimits(args: Arguments, defaultMs: number): Limits {
  const nodes = args.integer("nodes", 1, 1e12);
  return { ms: args.milliseconds("time") ?? (nodes ? undefined : defaultMs), nodes, threads: readThreads(args) ?? 1 };
}

export function readSeed(args: Arguments, { host }: Context): number {
  return args.integer("seed", 0, MAX_SEED) ?? host.randomSeed();
}

/** Lends a Gomoku bot for a piece of work. It is in Workers if the work must stay responsive or has several threads. */
export async function withBot<Result>(
  { bots, host }: Context,
  { threads = 1, isLive = false }: { threads?: number; isLive?: boolean },
  work: (advisor: Advisor) => Promise<Result>,
): Promise<Result> {
  const bot = bots.gomoku({ workers: isLive || threads > 1 });
  if (threads > 1 && !bot.usesWorkers) host.err("Searching with one thread: more need Deno's --allow-read.\n");
  try {
    return await work(bot.advise);
  } finally {
    bot.close();
  }
}
