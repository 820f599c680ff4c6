import { rememberingAdvice } from "../../features/dice/model/recent_advice.ts";
import { checkMayServe, inAddress, networkAddress, openBrowser } from "../../host/deno/network.ts";
import { importLate } from "../../late.ts";
import { formatNumber, printable, quoted } from "../../text.ts";
import { badUsage, flag, integer, parsed } from "../../ui/cli/arguments.ts";
import { program } from "../../ui/cli/command.ts";
import { withStore } from "../../ui/cli/store.ts";
import type * as Export from "../offline/export.ts";
import type * as Web from "../../web/mod.ts";

/** The same each time, so that open tabs and friends' links find a server that has been started again. */
const USUAL_PORT = 5151;

function parseHostname(text: string): string {
  const bare = text.replace(/^\[(.*)\]$/, "$1");
  const url = /^[\w.:-]+$/.test(bare) && URL.parse(`http://${inAddress(bare)}`);
  if (!url) throw badUsage(`--host must be a name or an IP address, without a port, not ${quoted(text)}.`);
  return url.hostname.replace(/[[\]]/g, "");
}

function parseOrigin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw badUsage(`--url must be an address without a path, like https://fives.example.org, not ${quoted(text)}.`);
}

/** What follows the address in the terminal. */
function describeServing({ address, isOnline }: { address: string; isOnline: boolean }): string[] {
  return [
    "Fives is serving at that address, which holds your key: keep it to yourself. Press Ctrl-C to stop.",
    isOnline
      ? '"Play a friend" makes links to share.'
      : "To play a friend on another device, start it with --host 0.0.0.0.",
    ...isOnline && !address.startsWith("https:") ? ["Traffic is not encrypted: use a network that you trust."] : [],
  ];
}

export const webCommand = program({
  summary: "play in the browser, or against a friend on another device",
  details: "It serves until you press Ctrl-C. Games are saved as they are played, where the terminal finds them too.",
  options: {
    port: integer("N", "the port to serve on; 0 takes a free one", 0, 65535).or(USUAL_PORT),
    host: parsed("ADDRESS", "an address of this machine, or 0.0.0.0 for all, to serve other devices too", parseHostname)
      .or("127.0.0.1"),
    url: parsed("URL", "the address by which others reach the server, behind a proxy", parseOrigin),
    "new-key": flag("change your key, which shuts out every browser that has the old one"),
    "no-open": flag("do not open the browser"),
  },
  async run(args, context) {
    const { host, bots } = context;
    const { host: hostname, url: publicOrigin, port } = args;
    checkMayServe(hostname, port);
    const isEverywhere = ["0.0.0.0", "::"].includes(hostname);
    const knownAs = isEverywhere && !publicOrigin ? networkAddress() : hostname;
    const { Engines, LIMITS, startServer } = await importLate<typeof Web>("web/mod");
    const engines = new Engines(() => bots.gomoku({ workers: true }), LIMITS.searches);
    const { advise: advisor, usesWorkers } = engines;
    await withStore(context.host, async (store) => {
      const services = { host, store, bots, advisor, usesWorkers, dice: rememberingAdvice(bots.dice) };
      const server = await startServer(services, {
        hostname,
        knownAs,
        port,
        takesAnyPort: !args.has("port") && !publicOrigin,
        publicOrigin,
        hasNewKey: args["new-key"],
        onFault: (error) => host.err(`fives: Internal error: ${printable(String(error))}\n`),
      });
      host.out(`${server.address}\n`);
      host.out(`${describeServing(server).join("\n")}\n`);
      if (!args["no-open"]) openBrowser(server.ticketAddress());
      // Every move is saved before it is shown, so there is nothing to do when a signal ends the program.
      await new Promise(() => {});
    });
  },
});

export const exportCommand = program({
  summary: "write the page as static files, which need no server of Fives",
  operands: "FOLDER",
  details: `Put the folder on any web host that has https. Each visitor's games stay in their own browser.
Exporting to the same folder again makes an update.`,
  options: {},
  async run({ positionals }, { host }) {
    if (positionals.length !== 1) throw badUsage("Name one FOLDER to write the page to.");
    const bytes = await (await importLate<typeof Export>("apps/offline/export")).exportSite(positionals[0]);
    host.out(`Wrote the page to ${printable(positionals[0])}: ${formatNumber(bytes / 1e6, 1)} MB.\n`);
  },
});
