/** The server of `fives web`: the page's files, a WebSocket for each tab, and files going in and out. */
import { Invitations, JOIN_PATH } from "../../features/friend/store/invitations.ts";
import { Sharing } from "../../features/friend/store/sharing.ts";
import { LiveGames } from "../../features/game/model/live_games.ts";
import type { Services } from "../../features/services.ts";
import { inAddress } from "../../host/deno/network.ts";
import { type Acceptance, listen, PortInUse, type WebRequest, type WebResponse } from "../../host/deno/sockets.ts";
import { SAVED_AGAIN } from "../../session/message.ts";
import { HOME_LINK, noticeHtml } from "../../ui/web/notice_screen.tsx";
import { DEAD_LINK, describeOversized, FROM_ANOTHER_SITE, UNKNOWN_HOST } from "../../ui/web/notices.ts";
import type { Route } from "../../ui/web/screen.ts";
import { assetAt } from "./assets.ts";
import { Connections } from "./connections.ts";
import { openDestination } from "../web/destinations.ts";
import { Gate, isLoopback } from "./gate.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { fileResponse, pageResponse, respond } from "./responses.ts";
import { GUEST_ROUTES, loadScreens, ROUTES } from "../web/routes.ts";
import { shellHtml } from "../web/shell.tsx";

export interface ServerOptions {
  readonly hostname: string;
  /** What links call the machine, if that is not `hostname`. */
  readonly knownAs?: string;
  readonly port: number;
  /** If the port is in use, another will do. */
  readonly takesAnyPort?: boolean;
  /** That of a proxy in front of the server. */
  readonly publicOrigin?: string;
  /** Other machines can reach it. Usually that is so off loopback, and behind a proxy. */
  readonly isOnline?: boolean;
  readonly routes?: Readonly<Record<string, Route>>;
  readonly limits?: Partial<Limits>;
  /** The owner's key is changed. */
  readonly hasNewKey?: boolean;
  /** Hears of a fault in the program. */
  onFault(error: unknown): void;
}

export interface WebServer {
  /** Where the owner begins. It holds the owner's key. */
  readonly address: string;
  /** The same, with a key that is good only once. */
  ticketAddress(): string;
  readonly port: number;
  readonly isOnline: boolean;
  readonly games: LiveGames;
  close(): Promise<void>;
}

/** It throws a `Failure` if it cannot listen. */
export async function startServer(given: Services, options: ServerOptions): Promise<WebServer> {
  await Promise.all([loadScreens(), given.store.collection()]);
  const { hostname, port, publicOrigin, routes = ROUTES, onFault } = options;
  const { isOnline = publicOrigin !== undefined || !isLoopback(hostname) } = options;
  const services = { ...given, isOnline };
  const knownAs = inAddress(options.knownAs ?? hostname);
  const limits = { ...LIMITS, ...options.limits };
  const { ledger } = services.store;
  const sharing = new Sharing(ledger);
  const ownerKey = sharing.ownerKey(options.hasNewKey);
  const invitations = isOnline ? new Invitations(sharing, limits.linkTabs) : undefined;
  const gate = new Gate({ knownAs, publicOrigin, isOnline, ownerKey });
  const games = new LiveGames(services, { most: limits.games, seatKeyOf: (id) => invitations?.of(id)?.seatKey });
  const connections = new Connections(limits);

  const printTrouble = (): void => services.host.err(`${ledger.trouble ?? SAVED_AGAIN}\n`);
  if (ledger.trouble) printTrouble();
  const stopListening = ledger.onTrouble(() => {
    printTrouble();
    connections.redraw();
  });
  const printWarning = services.store.warn;
  services.store.warn = (text) => {
    printWarning(text);
    connections.warnOwner(text);
  };

  function page(request: WebRequest): WebResponse {
    const { path } = request;
    if (path.startsWith(JOIN_PATH)) {
      return invitations?.admit(path.slice(JOIN_PATH.length))
        ? pageResponse(200, shellHtml({ isOwner: false }))
        : pageResponse(404, noticeHtml(DEAD_LINK, null));
    }
    // The page itself holds nothing. It is served to anyone, since only its script can show the key of a bookmark.
    return gate.isSentByAnotherSite(request) && !gate.hasKey(request)
      ? pageResponse(403, noticeHtml(FROM_ANOTHER_SITE, HOME_LINK))
      : pageResponse(200, shellHtml());
  }

  async function upload(request: WebRequest): Promise<WebResponse> {
    const connection = connections.withToken(request.query.get("tab"));
    if (!connection?.isOwner || !gate.isFromOwnPage(request)) return respond(403);
    const bytes = await request.body(limits.uploadBytes);
    if (!bytes) return connection.warn(describeOversized(limits.uploadBytes)), respond(413);
    const [index, count] = ["index", "count"].map((name) => Number(request.query.get(name)) || 0);
    const goesOn = await connection.upload({ name: request.query.get("name") ?? "", bytes, batch: { index, count } });
    return respond(goesOn || index + 1 >= count ? 204 : 205);
  }

  function download(request: WebRequest): WebResponse {
    const file = connections.withToken(request.query.get("tab"))?.takeDownload();
    return file ? fileResponse(file) : respond(404);
  }

  async function onRequest(request: WebRequest): Promise<WebResponse> {
    const { method, path } = request;
    if (!gate.isForThisHost(request)) return respond(403, `${UNKNOWN_HOST}\n`);
    if (method === "POST" && path === "/upload") return upload(request);
    if (method !== "GET" && method !== "HEAD") return respond(405);
    if (path === "/download") return download(request);
    if (!path.startsWith("/page/")) return page(request);
    const asset = await assetAt(path);
    return asset ? respond(200, asset.text, asset.type) : respond(404);
  }

  function onUpgrade(request: WebRequest): Acceptance | number {
    if (request.path !== "/socket" || !gate.isForThisHost(request) || !gate.isFromOwnPage(request)) return 403;
    const isOwner = gate.admitsOwner(request);
    const allowed = { ...isOwner && routes, ...GUEST_ROUTES };
    return connections.accept({
      services,
      games,
      isOnline,
      invitations,
      ownerKey: isOwner ? ownerKey : undefined,
      routes: allowed,
      open: openDestination,
      onFault,
    });
  }

  const listenOn = (port: number) =>
    listen({
      hostname,
      port,
      mostConnections: limits.connections,
      patienceMs: limits.patienceMs,
      pingMs: limits.pingMs,
    }, {
      onRequest,
      onUpgrade,
    });
  const listening = await listenOn(port).catch((error) => {
    if (!options.takesAnyPort || !(error instanceof PortInUse)) throw error;
    return listenOn(0);
  });
  const origin = publicOrigin ?? `http://${knownAs}:${listening.port}`;
  if (invitations) invitations.origin = origin;
  services.pageAddress = services.host.pageAddress ?? `${origin}/`;
  return {
    address: `${origin}/?key=${ownerKey}`,
    ticketAddress: () => `${origin}/?key=${gate.newTicket()}`,
    port: listening.port,
    isOnline,
    games,
    close() {
      stopListening();
      games.close();
      return listening.close();
    },
  };
}
