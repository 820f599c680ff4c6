/**
 * What the server does for `fives web`, in a Worker of the static page: the same store, sessions and screens, for all
 * of the browser's tabs.
 */
import type { Bots } from "../../bots.ts";
import { rememberingAdvice } from "../../features/dice/model/recent_advice.ts";
import { LiveGames } from "../../features/game/model/live_games.ts";
import { browserHost } from "../../host/browser/host.ts";
import { Store } from "../../store/store.ts";
import { Connection, type Surroundings } from "../../ui/web/connection.ts";
import { readPageMessage } from "../../ui/web/page_messages.ts";
import { openDestination } from "../web/destinations.ts";
import { Engines } from "../web/engines.ts";
import { ROUTES } from "../web/routes.ts";
import { type Call, hold, newName, type ToTab, type ToWorker, whenReleased } from "./channel.ts";

/** Each of the browser's tabs may have a game, and each search has tables of its own. */
const MOST = { games: 500, searches: 4 };

function connect(name: string, surroundings: Surroundings, worker: string): { connection: Connection; end(): void } {
  const channel = new BroadcastChannel(name);
  const tell = (message: ToTab): void => channel.postMessage(message);
  const connection: Connection = new Connection({
    send(text) {
      const file = connection.takeDownload();
      if (file) tell({ file: new Blob([file.bytes as BlobPart]), name: file.name });
      tell({ text });
    },
    close() {},
    isBehind: () => false,
  }, surroundings);
  channel.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    if ("text" in data) return connection.receive(readPageMessage(data.text)!);
    const bytes = new Uint8Array(await data.file.arrayBuffer());
    tell({ goesOn: await connection.upload({ ...data, bytes }) });
  };
  tell({ worker });
  return { connection, end: () => (connection.close(), channel.close()) };
}

/** The Worker's name is that of the site's channel. */
export async function serveTabs(bots: Bots): Promise<void> {
  const { name: site, location } = self as unknown as { name: string; location: Location };
  const worker = newName();
  const host = browserHost(site);
  const [store] = await Promise.all([Store.open(host), hold(worker)]);
  const { advise: advisor, usesWorkers } = new Engines(() => bots.gomoku({ workers: true }), MOST.searches);
  const pageAddress = new URL("..", location.href).href;
  const services = { host, store, bots, advisor, usesWorkers, dice: rememberingAdvice(bots.dice), pageAddress };
  const browser = { keepsData: true };
  const connections = new Map<string, Connection>();
  const redraw = (): void => connections.forEach((connection) => connection.invalidate());
  const surroundings: Surroundings = {
    services,
    games: new LiveGames(services, { most: MOST.games, seatKeyOf: () => undefined }),
    isOnline: false,
    browser,
    ownerKey: "",
    routes: ROUTES,
    open: openDestination,
    onFault: console.error,
  };
  store.ledger.onTrouble(redraw);
  // That there is no storage stands on every screen.
  if (store.ledger.isSaving) store.warn = (text) => connections.forEach((connection) => connection.warn(text));
  const checkKeeping = async (): Promise<void> => void (browser.keepsData = await navigator.storage?.persisted?.());
  await checkKeeping();

  const door = new BroadcastChannel(site);
  door.onmessage = ({ data }: MessageEvent<Call>) => {
    if (!("knock" in data) || connections.has(data.knock)) return;
    const { connection, end } = connect(data.knock, surroundings, worker);
    connections.set(data.knock, connection);
    whenReleased(data.knock, () => (connections.delete(data.knock), end()));
    checkKeeping();
  };
  door.postMessage({ isOpen: true } satisfies Call);
}
