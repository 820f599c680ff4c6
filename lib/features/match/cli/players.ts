/** Who plays in a match, and within what limits. */
import { logged, OutsideEngine } from "../../../gomocup/client.ts";
import { wordsOfCommand } from "../../../gomocup/outsider.ts";
import { type Limits, MAX_LEVEL, MIN_LEVEL } from "../../../gomoku/advisor.ts";
import { formatTimeControl, type TimeControl } from "../../../gomoku/clock.ts";
import { botContestant, type Contestant } from "../../../match/contestant.ts";
import { plural, printable } from "../../../text.ts";
import { type Arguments, badUsage, parseInteger, readArguments } from "../../../ui/cli/arguments.ts";
import type { Context } from "../../../ui/cli/command.ts";
import { ALLOWANCE_OPTIONS, type MatchArguments } from "./options.ts";

const DEFAULT_MS = 150;
const MOST_PLAYERS = 32;
const OWN_LIMIT = new RegExp(`^\\s*(${Object.keys(ALLOWANCE_OPTIONS).join("|")})=(\\S*)`, "i");

export interface Player {
  readonly name: string;
  /** A level, or the command that starts an engine. */
  readonly source: number | readonly string[];
  readonly limits: Limits & { readonly threads: number };
  readonly clock?: TimeControl;
}

/** What has been said of one player's limits, or of everyone's. */
interface Allowance {
  readonly search?: Limits;
  readonly clock?: TimeControl;
  readonly threads?: number;
}

function readAllowance(args: Arguments<typeof ALLOWANCE_OPTIONS>, prefix = ""): Allowance {
  const own = <Name extends keyof typeof ALLOWANCE_OPTIONS>(name: Name) => args[prefix + name as Name];
  const [ms, nodes, depth] = [own("time"), own("nodes"), own("depth")];
  const search = ms || nodes || depth ? { ms, nodes, ...depth && { depth } } : undefined;
  return { search, clock: own("clock"), threads: own("threads") };
}

function either(first: Allowance, second: Allowance): Allowance {
  return {
    search: first.search ?? second.search,
    clock: first.clock ?? second.clock,
    threads: first.threads ?? second.threads,
  };
}

function describe({ search: { ms, nodes, depth } = {}, clock, threads = 1 }: Allowance): string {
  const parts = [
    ms && `${ms} ms`,
    nodes && plural(nodes, "node"),
    depth && `depth ${depth}`,
    clock && formatTimeControl(clock),
    threads > 1 && `${threads} threads`,
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

/**
 * A level such as `6`, or the command that starts an engine, after any limits of its own such as `nodes=1000`. Quotes
 * keep a path with spaces in one piece.
 */
export function parsePlayer(typed: string, shared: Allowance = {}, flagged: Allowance = {}): Player {
  let text = typed;
  const options: string[] = [];
  for (let match; (match = OWN_LIMIT.exec(text)); text = text.slice(match[0].length)) {
    options.push(`--${match[1].toLowerCase()}=${match[2]}`);
  }
  text = text.trim();
  const own = either(readAllowance(readArguments(options, ALLOWANCE_OPTIONS, "")), flagged);
  const { search, clock, threads = 1 } = either(own, shared);
  const limits = { ...search ?? (clock ? {} : { ms: DEFAULT_MS }), threads };
  const suffix = describe({ ...own, threads });

  const number = /^(?:level[ :=]?)?([-+]?[\d.]+)$/i.exec(text)?.[1];
  if (number !== undefined) {
    const level = parseInteger("A player's level", number, MIN_LEVEL, MAX_LEVEL);
    return { name: `Level ${level}${suffix}`, source: level, limits, clock };
  }
  const command = wordsOfCommand(text);
  if (!command[0]) {
    throw badUsage(`A player is a level from ${MIN_LEVEL} to ${MAX_LEVEL}, or the command that starts an engine.`);
  }
  const name = printable(command.length === 1 ? command[0].replace(/.*[/\\]/, "") : text) + suffix;
  return { name, source: command, limits, clock };
}

export function readPlayers(args: MatchArguments): Player[] {
  const shared = readAllowance(args);
  const listed = args.player;
  if (listed.length > 0) args.forbid(["first", "second"], "with --player. Give --player for each");
  const texts = listed.length > 0 ? listed : [args.first, args.second];
  if (texts.length < 2 || texts.length > MOST_PLAYERS) {
    throw badUsage(`A match has 2 to ${MOST_PLAYERS} players, not ${texts.length}. Give --player for each.`);
  }
  const flagged = ["first-", "second-"].map((prefix) => readAllowance(args, prefix));
  return texts.map((text, place) => parsePlayer(text, shared, flagged[place]));
}

export function isOutside({ source }: Player): boolean {
  return typeof source !== "number";
}

/** All that a player's games depend on. */
export function describeFully({ source, limits, clock }: Player): string {
  const who = typeof source === "number" ? `level ${source}` : source.join(" ");
  return who + describe({ search: limits, clock, threads: limits.threads });
}

/** `log` hears each line to and from an outside engine. */
export function contestantFor(
  { source, limits, clock }: Player,
  seed: number,
  { bots, host }: Context,
  log?: (line: string) => void,
): Contestant {
  if (typeof source === "number") return botContestant(bots.gomoku({ workers: true }), { level: source, limits, seed });
  return new OutsideEngine(() => log ? logged(host.spawn(source), log) : host.spawn(source), limits, clock);
}
