import { OutsideEngine } from "../../gomocup/client.ts";
import { type Limits, MAX_LEVEL, MIN_LEVEL } from "../../gomoku/advisor.ts";
import type { Contestant } from "../../match/match.ts";
import { scramble } from "../../random.ts";
import { printable } from "../../text.ts";
import { badUsage, parseInteger } from "../arguments.ts";
import type { Context } from "../command.ts";

export interface Player {
  readonly name: string;
  readonly threads: number;
  create(): Contestant;
}

/** A level such as `6`, or the command that starts an engine. Quotes keep a path with spaces in one piece. */
export function parsePlayer(text: string, limits: Limits, seed: number, context: Context): Player {
  const threads = limits.threads ?? 1;
  const suffix = threads > 1 ? ` (${threads} threads)` : "";
  const number = /^(?:level[ :=]?)?([-+]?[\d.]+)$/i.exec(text.trim())?.[1];
  if (number !== undefined) {
    const level = parseInteger("A player's level", number, MIN_LEVEL, MAX_LEVEL);
    return { name: `Level ${level}${suffix}`, threads, create: () => levelContestant(level, limits, seed, context) };
  }
  const command = [...text.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((match) => match[1] ?? match[2] ?? match[3]);
  if (!command[0]) {
    throw badUsage(`A player is a level from ${MIN_LEVEL} to ${MAX_LEVEL}, or the command that starts an engine.`);
  }
  const name = printable(command.length === 1 ? command[0].replace(/.*[/\\]/, "") : text) + suffix;
  return {
    name,
    threads,
    create: () => engineContestant(new OutsideEngine(() => context.host.spawn(command)), limits),
  };
}

function levelContestant(level: number, limits: Limits, seed: number, { bots }: Context): Contestant {
  const bot = bots.gomoku({ workers: true });
  let isWarm = false;
  return {
    // Starting Workers and compiling the search must not be charged to the first move.
    async newGame(opening) {
      if (!isWarm) await bot.advise(opening, { level, limits: { ...limits, ms: 150 } });
      isWarm = true;
    },
    move: async (game, number) => (await bot.advise(game, { level, limits, seed: scramble(seed) ^ number })).best,
    close: () => Promise.resolve(bot.close()),
  };
}

function engineContestant(engine: OutsideEngine, limits: Limits): Contestant {
  return {
    newGame: (opening) => engine.newGame(opening, limits),
    move: async (game) => (await engine.advise(game, { limits })).best,
    close: () => engine.close(),
  };
}
