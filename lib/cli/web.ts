import { checkMayServe, inAddress, networkAddress, openBrowser } from "../host/network.ts";
import { rememberingAdvice } from "../play/anitroc/recent_advice.ts";
import { describeServing } from "../present/web/server.ts";
import { printable, quoted } from "../text.ts";
import type * as Web from "../web/mod.ts";
import { type Arguments, badUsage } from "./arguments.ts";
import type { Command } from "./command.ts";
import { withStore } from "./front_end.ts";

/** The same each time, so that open tabs and friends' links find a server that has been started again. */
const USUAL_PORT = 5151;

function readHostname(args: Arguments): string {
  const text = args.text("host") ?? "127.0.0.1";
  const bare = text.replace(/^\[(.*)\]$/, "$1");
  const url = /^[\w.:-]+$/.test(bare) && URL.parse(`http://${inAddress(bare)}`);
  if (!url) throw badUsage(`--host must be a name or an IP address, without a port, not ${quoted(text)}.`);
  return url.hostname.replace(/[[\]]/g, "");
}

function readPublicOrigin(args: Arguments): string | undefined {
  const text = args.text("url");
  if (text === undefined) return undefined;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw badUsage(`--url must be an address without a path, like https://fives.example.org, not ${quoted(text)}.`);
}

/**
 * At every start Deno reads each module that an `import()` names, and resolves its packages, which for the server would
 * slow the first prompt by a fifth. So the name is worked out here. In a package the sources have become JavaScript.
 */
function loadServer(): Promise<typeof Web> {
  // deno-lint-ignore layers/one-way
  return import(new URL(`../web/mod.${import.meta.url.endsWith(".js") ? "js" : "ts"}`, import.meta.url).href);
}

export const webCommand: Command = {
  name: "web",
  summary: "play in the browser, or against a friend on another device",
  details: "It serves until you press Ctrl-C. Games are saved as they are played, where the terminal finds them too.",
  options: {
    port: ["N", `the port to serve on (default ${USUAL_PORT}; 0 takes a free one)`],
    host: ["ADDRESS", "serve to other devices too: an address of this machine, or 0.0.0.0 for all"],
    url: ["URL", "the address by which others reach the server, behind a proxy"],
    "new-key": ["", "change your key, which shuts out every browser that has the old one"],
    "no-open": ["", "do not open the browser"],
  },
  async run(args, context) {
    args.forbidPositionals();
    const { host, bots } = context;
    const [hostname, publicOrigin] = [readHostname(args), readPublicOrigin(args)];
    const port = args.integer("port", 0, 65535) ?? USUAL_PORT;
    checkMayServe(hostname, port);
    const isEverywhere = ["0.0.0.0", "::"].includes(hostname);
    const knownAs = isEverywhere && !publicOrigin ? networkAddress() : hostname;
    const { Engines, startServer } = await loadServer();
    const engines = new Engines(() => bots.gomoku({ workers: true }));
    const { advise: advisor, usesWorkers } = engines;
    await withStore(context, async (store) => {
      const services = { host, store, advisor, usesWorkers, dice: rememberingAdvice(bots.dice) };
      const server = await startServer(services, {
        hostname,
        knownAs,
        port,
        takesAnyPort: !args.has("port") && !publicOrigin,
        publicOrigin,
        hasNewKey: args.has("new-key"),
        onFault: (error) => host.err(`fives: Internal error: ${printable(String(error))}\n`),
      });
      host.out(`${server.address}\n`);
      host.out(`${describeServing(server).join("\n")}\n`);
      if (!args.has("no-open")) openBrowser(server.ticketAddress());
      // Every move is saved before it is shown, so there is nothing to do when a signal ends the program.
      await new Promise(() => {});
    });
  },
};
