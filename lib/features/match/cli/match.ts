import { program } from "../../../ui/cli/command.ts";
import { BOARD_DETAILS } from "../../../ui/cli/position.ts";
import { MATCH_OPTIONS } from "./options.ts";

export const matchCommand = program({
  summary: "play levels, builds or outside engines against each other",
  operands: "[BOARD] --first PLAYER --second PLAYER",
  details: `${BOARD_DETAILS}
A PLAYER is a level from 1 to 8, or the command that starts a Gomocup engine (this needs --allow-run).
Limits of its own may come before it: "nodes=5000 8", "clock=10s threads=2 ./pbrain-other".
Each opening is played twice, with colours swapped. A crash, a hang or an illegal move loses that game.
With an outside engine the rules are freestyle, unless --rules says otherwise.`,
  options: MATCH_OPTIONS,
  run: async (args, context) => (await import("./run.ts")).runMatch(args, context),
});
