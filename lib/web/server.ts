/** The server of `fives web`: the page's files, a WebSocket for each tab, and files going in and out. */
import { type Acceptance, listen, type WebRequest, type WebResponse } from "../host/sockets.ts";
import type { Services } from "../play/services.ts";
import { describeOversized } from "../present/web/server.ts";
import { assetAt } from "./assets.ts";
import { Connection } from "./connection.ts";
import { LIMITS } from "./limits.ts";
import { LiveGames } from "./live_games.ts";
import { readPageMessage } from "./page_messages.ts";
import { ROUTES } from "./routes.ts";
import type { Route } from "./screen.ts";
import { shellHtml } from "./shell.tsx";

export interface ServerOptions {
  readonly hostname: string;
  readonly port: number;
  /** Other machines can reach it. */
  readonly isOnline?: boolean;
  readonly routes?: Readonly<Record<string, Route>>;
  onFault(error: unknown): void;
}

export interface WebServer {
  /** Where the owner begins. */
  readonly address: string;
  close(): Promise<void>;
}

const HEADERS = {
  "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

function respond(status: number, type = "text/plain; charset=utf-8", body?: string | Uint8Array): WebResponse {
  return { status, headers: { ...HEADERS, "content-type": type }, body };
}

export async function startServer(services: Services, options: ServerOptions): Promise<WebServer> {
  const { hostname, isOnline = false, routes = ROUTES, onFault } = options;
  const games = new LiveGames(services);
  const connections = new Map<string, Connection>();

  async function onRequest({ method, path, query, body }: WebRequest): Promise<WebResponse> {
    const connection = connections.get(query.get("tab") ?? "");
    if (method === "POST" && path === "/upload" && connection) {
      const bytes = await body(LIMITS.uploadBytes);
      if (bytes) connection.upload({ name: query.get("name") ?? "", bytes });
      else connection.warn(describeOversized(LIMITS.uploadBytes));
      return respond(bytes ? 204 : 413);
    }
    if (method !== "GET") return respond(405);
    if (path === "/download") {
      const file = connection?.takeDownload();
      if (!file) return respond(404);
      const { headers, ...response } = respond(200, "application/octet-stream", file.bytes);
      const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(file.name.toWellFormed())}`;
      return { ...response, headers: { ...headers, "content-disposition": disposition } };
    }
    if (!path.startsWith("/page/")) return respond(200, "text/html; charset=utf-8", shellHtml());
    const asset = assetAt(path);
    return asset ? respond(200, asset.type, asset.text) : respond(404);
  }

  function onUpgrade({ path, header }: WebRequest): Acceptance | number {
    if (path !== "/socket" || header("origin") !== `http://${header("host")}`) return 403;
    return {
      mostBytes: LIMITS.ownerMessageBytes,
      onOpen(socket) {
        const connection = new Connection(socket, { services, games, isOnline, routes, onFault });
        connections.set(connection.token, connection);
        return {
          onMessage(text) {
            const message = readPageMessage(text);
            if (message) connection.receive(message);
            else socket.close();
          },
          onClose() {
            connections.delete(connection.token);
            connection.close();
          },
        };
      },
    };
  }

  const listening = await listen({ ...options, mostConnections: LIMITS.connections }, { onRequest, onUpgrade });
  return {
    address: `http://${hostname}:${listening.port}/`,
    async close() {
      for (const connection of connections.values()) connection.close();
      await listening.close();
    },
  };
}
