import { rememberingAdvice } from "../play/anitroc/recent_advice.ts";
import type { Command } from "./command.ts";
import { openStore } from "./front_end.ts";
import { withBot } from "./search_arguments.ts";

export const webCommand: Command = {
  name: "web",
  summary: "play in the browser",
  options: { port: ["N", "the port to serve on"] },
  run(args, context) {
    args.forbidPositionals();
    const { host, bots } = context;
    const port = args.integer("port", 0, 65535) ?? 0;
    return withBot(context, { isLive: true }, async (advisor, usesWorkers) => {
      const { startServer } = await import("../web/server.ts");
      const services = { host, store: openStore(context), advisor, usesWorkers, dice: rememberingAdvice(bots.dice) };
      const onFault = (error: unknown): void => host.err(`${(error as Error).stack}\n`);
      host.out(`${(await startServer(services, { hostname: "127.0.0.1", port, onFault })).address}\n`);
      await new Promise(() => {});
    });
  },
};
