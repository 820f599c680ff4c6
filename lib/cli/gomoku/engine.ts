import { Brain } from "../../gomocup/brain.ts";
import { RULE_SWITCHES } from "../../gomocup/info.ts";
import { serve } from "../../gomocup/server.ts";
import { Random } from "../../random.ts";
import type { Command } from "../command.ts";
import { readSeed, withBot } from "../search_arguments.ts";

export const engineCommand: Command = {
  name: "gomoku engine",
  summary: "speak the Gomocup protocol on standard input and output",
  details: `Besides the usual INFO keys it takes win_length 3-15, ${
    RULE_SWITCHES.map((key) => `${key} 0|1`).join(", ")
  } and level 1-8.`,
  options: { seed: ["N", "repeat the choice of opening moves"] },
  run(args, context) {
    args.forbidPositionals();
    const { host } = context;
    const random = new Random(readSeed(args, context));
    return withBot(
      context,
      { isLive: true },
      (advisor) => serve(new Brain(advisor, random), host.lines(), (line) => host.out(`${line}\n`)),
    );
  },
};
