import { OPENING_RULE_NAMES } from "../../gomoku/opening/opening_rules.ts";
import { listed } from "../../text.ts";
import { type Command, JSON_OPTION } from "../command.ts";
import { limitOptions } from "../search_arguments.ts";
import { BOARD_DETAILS, BOARD_OPTIONS } from "./position_arguments.ts";

export const matchCommand: Command = {
  name: "gomoku match",
  summary: "play levels, builds or outside engines against each other",
  operands: "[BOARD] --first PLAYER --second PLAYER",
  details: `${BOARD_DETAILS}
A PLAYER is a level from 1 to 8, or the command that starts a Gomocup engine (this needs --allow-run).
Limits of its own may come before it: "nodes=5000 8", "clock=10s threads=2 ./pbrain-other".
Each opening is played twice, with colours swapped. A crash, a hang or an illegal move loses that game.
With an outside engine the rules are freestyle, unless --rules says otherwise.
An opening RULE is ${listed(OPENING_RULE_NAMES, "or")}.`,
  options: {
    first: ["PLAYER", "the player whose result is given (default 8)"],
    second: ["PLAYER", "its opponent (default 7)"],
    player: ["PLAYER", "in place of those, once for each player of a round robin"],
    games: ["N", "an even number of games between each two players (default 100)"],
    ...BOARD_OPTIONS,
    ...limitOptions("150ms, or as the clock allows"),
    clock: ["TIME", "each player's time for a game, like 5s+50ms; running out loses"],
    ...Object.fromEntries(
      ["first", "second"].flatMap((seat) =>
        Object.entries({ time: "TIME", nodes: "N", depth: "N", clock: "TIME", threads: "N" })
          .map(([name, value]) => [`${seat}-${name}`, [value, `--${name} for the ${seat} player alone`] as const])
      ),
    ),
    opening: ["RULE", "the players make the opening, by this rule"],
    openings: ["FILE", "an opening on each line (default: balanced ones from the seed)"],
    seed: ["N", "repeat the openings and the levels' choices"],
    concurrency: ["N", "games at a time (default: as many as the cores allow)"],
    "draw-after": ["N", "call a game drawn after N moves (default 400)"],
    sprt: ["LOW,HIGH", "stop once the Elo difference is shown to be LOW or HIGH (reported for 0,10)"],
    output: ["FILE", "add the games to a file, as SGF (over 52 a side, a JSON save on each line)"],
    journal: ["FILE", "note each finished game, so that the same command goes on after an interruption"],
    log: ["FILE", "add every line to and from an outside engine to a file"],
    ...JSON_OPTION,
  },
  run: async (args, context) => (await import("./match_run.ts")).runMatch(args, context),
};
