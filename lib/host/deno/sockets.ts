/** HTTP and WebSockets. Node's server is used, since Deno's own cannot limit connections or a message's size. */
import { Buffer } from "node:buffer";
import { createServer, type IncomingMessage, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "npm:ws@8.23.4";
import { Failure } from "../../failure.ts";
import { printable } from "../../text.ts";
import { causeOf } from "./system_errors.ts";

export interface WebRequest {
  readonly method: string;
  readonly path: string;
  readonly query: URLSearchParams;
  header(name: string): string | undefined;
  /** Gives nothing, without reading on, if there is more than `mostBytes`. */
  body(mostBytes: number): Promise<Uint8Array | undefined>;
}

export interface WebResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
}

export interface Socket {
  send(text: string): void;
  close(): void;
  /** The other end has yet to take in what it was sent. */
  isBehind(): boolean;
}

export interface SocketListener {
  onMessage(text: string): void;
  onClose(): void;
}

export interface Acceptance {
  /** A longer message ends the connection. */
  readonly mostBytes: number;
  onOpen(socket: Socket): SocketListener;
}

export interface WebListener {
  onRequest(request: WebRequest): Promise<WebResponse>;
  /** A number is the status with which a WebSocket is refused. */
  onUpgrade(request: WebRequest): Acceptance | number;
}

export interface ListenOptions {
  readonly hostname: string;
  /** 0 is any free one. */
  readonly port: number;
  readonly mostConnections: number;
  /** A connection is dropped that takes longer over a request's headers, or that misses some pings in a row. */
  readonly patienceMs: number;
  readonly pingMs: number;
}

export interface Listening {
  readonly port: number;
  close(): Promise<void>;
}

export class PortInUse extends Failure {
  constructor(port: number) {
    super("outside", `Port ${port} is in use. Choose another with --port.`);
  }
}

/** What is used of a WebSocket of `ws`, which has no types of its own. */
interface Peer {
  readonly bufferedAmount: number;
  on(event: "message" | "pong" | "error" | "close", listener: (data: Buffer) => void): void;
  send(text: string): void;
  ping(): void;
  terminate(): void;
}

const MOST_MISSED_PINGS = 3;
const BEHIND_BYTES = 256 << 10;

function requestOf(message: IncomingMessage): WebRequest {
  const [, path, query] = /^([^?]*)\??(.*)/s.exec(message.url ?? "")!;
  return {
    method: message.method ?? "",
    path,
    query: new URLSearchParams(query),
    header: (name) => message.headers[name]?.toString(),
    async body(mostBytes) {
      if (Number(message.headers["content-length"]) > mostBytes) return undefined;
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of message.iterator({ destroyOnReturn: false })) {
        if ((size += chunk.length) > mostBytes) return undefined;
        chunks.push(chunk);
      }
      const { buffer, byteOffset } = Buffer.concat(chunks);
      return new Uint8Array(buffer, byteOffset, size);
    },
  };
}

function attend(peer: Peer, { onOpen }: Acceptance, pingMs: number): void {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (unanswered++ < MOST_MISSED_PINGS) peer.ping();
    else peer.terminate();
  }, pingMs);
  const { onMessage, onClose } = onOpen({
    send: (text) => peer.send(text),
    close: () => peer.terminate(),
    isBehind: () => peer.bufferedAmount > BEHIND_BYTES,
  });
  peer.on("pong", () => unanswered = 0);
  peer.on("message", (data) => onMessage(data.toString()));
  peer.on("error", () => peer.terminate());
  peer.on("close", () => {
    clearInterval(timer);
    onClose();
  });
}

function failureOf(error: Error & { code?: string }, { hostname, port }: ListenOptions): Failure {
  if (error.code === "EADDRINUSE") return new PortInUse(port);
  const cause = error.code === "EADDRNOTAVAIL" ? "that is not an address of this machine" : causeOf(error);
  return new Failure("outside", printable(`Cannot serve on ${hostname}, port ${port}: ${cause}.`));
}

/** It throws a `Failure` if the address cannot be had. */
export async function listen(options: ListenOptions, listener: WebListener): Promise<Listening> {
  const { hostname, port, mostConnections, patienceMs } = options;
  const peers = new Set<Peer>();
  const timeouts = { headersTimeout: patienceMs, connectionsCheckingInterval: patienceMs / 2 };
  const server = createServer(
    timeouts,
    (message, response) =>
      listener.onRequest(requestOf(message)).then(({ status, headers, body }) => {
        // To keep the connection, the rest of a body that was refused would have to be read.
        const isUnread = !message.complete && message.method !== "GET";
        response.writeHead(status, { ...headers, ...isUnread && { connection: "close" } }).end(body);
      }, () => response.destroy()),
  );
  server.maxConnections = mostConnections;
  server.on("upgrade", (message, stream, head) => {
    stream.on("error", () => stream.destroy());
    const answer = listener.onUpgrade(requestOf(message));
    if (typeof answer === "number") {
      return stream.end(
        `HTTP/1.1 ${answer} ${STATUS_CODES[answer]}\r\nConnection: close\r\n\r\n`,
        () => stream.destroy(),
      );
    }
    const upgrader = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: answer.mostBytes });
    upgrader.handleUpgrade(message, stream, head, (peer: Peer) => {
      peers.add(peer);
      peer.on("close", () => peers.delete(peer));
      attend(peer, answer, options.pingMs);
    });
  });
  await new Promise<void>((resolve, reject) => {
    server.on("error", (error) => reject(failureOf(error, options)));
    server.listen(port, hostname, resolve);
  });
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const ends = [...peers].map((peer) => new Promise((resolve) => peer.on("close", resolve)));
      const end = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      for (const peer of peers) peer.terminate();
      await Promise.all([end, ...ends]);
    },
  };
}
