/** A match's arguments, read and checked before anything is played or written. */
import { createHash } from "node:crypto";
import { PROTOCOL_OPENINGS } from "../../../gomocup/client.ts";
import { formatPoints } from "../../../gomoku/coordinates.ts";
import type { Game } from "../../../gomoku/game.ts";
import { OPENING_RULES, openingProblem, type OpeningRule } from "../../../gomoku/opening/opening_rules.ts";
import type { RuleSet } from "../../../gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { describeSettings } from "../../../gomoku/wording.ts";
import type { Host } from "../../../host/host.ts";
import type { MatchSettings } from "../../../match/journal.ts";
import type { Pair } from "../../../match/match_game.ts";
import { parseOpenings } from "../../../match/openings.ts";
import { decodeText } from "../../../records/text/decode.ts";
import { plural } from "../../../text.ts";
import { badUsage } from "../../../ui/cli/arguments.ts";
import { inFile, readSettings } from "../../../ui/cli/position.ts";
import type { MatchArguments } from "./options.ts";
import { describeFully, isOutside, type Player, readPlayers } from "./players.ts";

const MAX_OPENINGS_BYTES = 16 * 1024 * 1024;

/** What an engine of the Gomocup protocol plays until it is told otherwise. */
const RULES_OF_OUTSIDE_ENGINES: RuleSet = "freestyle";

export interface MatchSetup {
  readonly players: readonly Player[];
  readonly settings: Settings;
  /** With neither a rule nor a list, openings are drawn from the seed. */
  readonly rule?: OpeningRule;
  readonly openings?: readonly Game[];
  /** Between each two players. */
  readonly games: number;
  readonly concurrency: number;
  readonly mostMoves: number;
  readonly bounds: Pair<number>;
  readonly stopsEarly: boolean;
  readonly output?: string;
}

export function readMatchSetup(args: MatchArguments, host: Host): MatchSetup {
  const players = readPlayers(args);
  const takesOutsideRules = players.some(isOutside) && !args.has("rules");
  const settings = { ...readSettings(args), ...takesOutsideRules && { rules: RULES_OF_OUTSIDE_ENGINES } };
  const { games, output } = args;
  if (games % 2 !== 0) throw badUsage(`--games must be even, since each opening is played twice. Try ${games + 1}.`);
  if (players.length > 2) args.forbid(["sprt"], "in a round robin, since it compares two players");
  const files = ["openings", "output", "journal", "log"].filter((name) => args.has(name));
  for (const name of files) {
    const other = files.find((other) => other !== name && args.typed(other) === args.typed(name));
    if (other) throw badUsage(`--${name} and --${other} need a file each.`);
  }
  if (args.journal === "-") throw badUsage("--journal needs a file, which is both read and written.");
  const setup = {
    players,
    settings,
    games,
    rule: readRule(args, settings, players),
    concurrency: args.concurrency ??
      Math.max(1, Math.floor(host.cores / Math.max(...players.map(({ limits }) => limits.threads)))),
    mostMoves: args["draw-after"],
    bounds: args.sprt,
    stopsEarly: args.has("sprt"),
    output,
    openings: readOpenings(args.openings, settings, host),
  };
  if (takesOutsideRules) {
    host.err(`Playing ${settings.rules} rules, which outside engines know. For others, give --rules.\n`);
  }
  return setup;
}

/** A match may go on with more games, more at a time or another test, since no game depends on those. */
export function journalSettings({ players, settings, rule, openings, mostMoves, output }: MatchSetup): MatchSettings {
  const list = openings?.map(({ moves }) => formatPoints(moves)).join("\n");
  const checksum = createHash("sha256").update(list ?? "").digest("hex").slice(0, 8);
  return {
    "the game": describeSettings(settings),
    "the list of players": players.map(describeFully).join("; "),
    "--opening": rule ?? "not given",
    "--openings": openings ? `${plural(openings.length, "opening")}, checksum ${checksum}` : "not given",
    "--draw-after": String(mostMoves),
    "--output": output ?? "not given",
  };
}

function readRule(args: MatchArguments, settings: Settings, players: readonly Player[]): OpeningRule | undefined {
  const rule = args.opening;
  if (!rule) return undefined;
  args.forbid(["openings"], "with --opening, where the players make the opening");
  const engine = players.find(isOutside);
  if (engine && !PROTOCOL_OPENINGS.includes(rule)) {
    throw badUsage(
      `${engine.name} cannot play the ${OPENING_RULES[rule].title} opening: the Gomocup protocol has commands only ` +
        "for Swap2. Use --opening swap2, or --openings FILE.",
    );
  }
  const problem = openingProblem(rule, settings);
  if (problem) throw badUsage(problem);
  return rule;
}

function readOpenings(path: string | undefined, settings: Settings, host: Host): Game[] | undefined {
  if (path === undefined) return undefined;
  const text = decodeText(host.readFile(path, MAX_OPENINGS_BYTES));
  return inFile(path, () => parseOpenings(text, settings));
}
