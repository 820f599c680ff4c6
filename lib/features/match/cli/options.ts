import { OPENING_RULE_NAMES } from "../../../gomoku/opening/opening_rules.ts";
import type { Pair } from "../../../match/match_game.ts";
import { quoted } from "../../../text.ts";
import {
  type Arguments,
  badUsage,
  choice,
  duration,
  integer,
  Option,
  parsed,
  text,
} from "../../../ui/cli/arguments.ts";
import { JSON_OPTION } from "../../../ui/cli/command.ts";
import { clockOption, SEARCH_OPTIONS, seedOption } from "../../../ui/cli/limits.ts";
import { BOARD_OPTIONS } from "../../../ui/cli/position.ts";

/** What can be said of everyone's limits, or of one player's. */
export const ALLOWANCE_OPTIONS = {
  ...SEARCH_OPTIONS,
  time: duration("how long to think (default 150ms, or as the clock allows)"),
  clock: clockOption("each player's time for a game, like 5s+50ms; running out loses"),
};

type Allowances = typeof ALLOWANCE_OPTIONS;

function optionsFor<Seat extends string>(
  seat: Seat,
): { [Name in keyof Allowances as `${Seat}-${Name}`]: Allowances[Name] } {
  const own = Object.entries(ALLOWANCE_OPTIONS).map((
    [name, { value, read }],
  ) => [`${seat}-${name}`, new Option<unknown>(value, `--${name} for the ${seat} player alone`, read)]);
  return Object.fromEntries(own);
}

function parseBounds(text: string): Pair<number> {
  const [low, high, ...rest] = text.split(",").map((part) => part.trim() === "" ? NaN : Number(part));
  if (rest.length === 0 && low >= -1000 && low < high && high <= 1000) return [low, high];
  throw badUsage(
    `--sprt takes two Elo differences from -1000 to 1000, the lower first, like 0,10; not ${quoted(text)}.`,
  );
}

export const MATCH_OPTIONS = {
  first: text("PLAYER", "the player whose result is given").or(8),
  second: text("PLAYER", "its opponent").or(7),
  player: new Option("PLAYER", "in place of those, once for each player of a round robin", (texts) => texts),
  games: integer("N", "an even number of games between each two players", 2, 1_000_000).or(100),
  ...BOARD_OPTIONS,
  ...ALLOWANCE_OPTIONS,
  ...optionsFor("first"),
  ...optionsFor("second"),
  opening: choice("RULE", "the players make the opening, by this rule", OPENING_RULE_NAMES),
  openings: text("FILE", "an opening on each line (default: balanced ones from the seed)"),
  seed: seedOption("repeat the openings and the levels' choices"),
  concurrency: integer("N", "games at a time (default: as many as the cores allow)", 1, 256),
  "draw-after": integer("N", "call a game drawn after N moves", 1, 1_000_000).or(400),
  sprt: parsed("LOW,HIGH", "the Elo differences to test; if given, stop once one is shown", parseBounds).or("0,10"),
  output: text("FILE", "add the games to a file, as SGF (over 52 a side, a JSON save on each line)"),
  journal: text("FILE", "note each finished game, so that the same command goes on after an interruption"),
  log: text("FILE", "add every line to and from an outside engine to a file"),
  ...JSON_OPTION,
};

export type MatchArguments = Arguments<typeof MATCH_OPTIONS>;
