import { RULE_SWITCHES } from "../../gomocup/info.ts";
import { Random } from "../../random.ts";
import { flag } from "../../ui/cli/arguments.ts";
import { program } from "../../ui/cli/command.ts";
import { seedOption } from "../../ui/cli/limits.ts";

export const engineCommand = program({
  summary: "speak the Gomocup protocol on standard input and output",
  details: `Besides the usual INFO keys it takes win_length 3-15, ${
    RULE_SWITCHES.map((key) => `${key} 0|1`).join(", ")
  } and level 1-8.
It also serves as the engine of Yixin-Board. To be stopped in mid-search, and to ponder, it needs --allow-read.`,
  options: {
    seed: seedOption("repeat the choice of opening moves"),
    "force-utf8": flag("changes nothing, since all text is UTF-8; a fork of Yixin-Board passes it"),
  },
  async run(args, context) {
    const { host, bots } = context;
    const random = new Random(args.seed ?? host.randomSeed());
    const [{ Brain }, { serve }] = await Promise.all([
      import("../../gomocup/brain.ts"),
      import("../../gomocup/server.ts"),
    ]);
    const bot = bots.gomoku({ workers: true });
    try {
      await serve(new Brain(bot.advise, random, bot.usesWorkers), host.lines(), (line) => host.out(`${line}\n`));
    } finally {
      bot.close();
    }
  },
});
