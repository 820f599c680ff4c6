/** HTTP and WebSockets. Node's server is used, since Deno's own cannot limit connections or a message's size. */
import { Buffer } from "node:buffer";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "npm:ws@8.23.4";
import { Failure } from "../failure.ts";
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
}

export interface Listening {
  readonly port: number;
  close(): Promise<void>;
}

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
      return new Uint8Array(Buffer.concat(chunks));
    },
  };
}

/** It throws a `Failure` if the address cannot be had. */
export async function listen(options: ListenOptions, listener: WebListener): Promise<Listening> {
  const { hostname, port, mostConnections } = options;
  const sockets = new Set<{ terminate(): void }>();
  const server = createServer((message, response) =>
    listener.onRequest(requestOf(message)).then(
      ({ status, headers, body }) => response.writeHead(status, headers).end(body),
      () => response.destroy(),
    )
  );
  server.maxConnections = mostConnections;
  server.on("upgrade", (message, stream, head) => {
    stream.on("error", () => stream.destroy());
    const answer = listener.onUpgrade(requestOf(message));
    if (typeof answer === "number") return stream.end(`HTTP/1.1 ${answer} Refused\r\nConnection: close\r\n\r\n`);
    const upgrader = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: answer.mostBytes });
    // deno-lint-ignore no-explicit-any
    upgrader.handleUpgrade(message, stream, head, (socket: any) => {
      sockets.add(socket);
      const { onMessage, onClose } = answer.onOpen({ send: (text) => socket.send(text), close: () => socket.close() });
      socket.on("message", (data: Buffer) => onMessage(data.toString()));
      socket.on("error", () => socket.terminate());
      socket.on("close", () => (sockets.delete(socket), onClose()));
    });
  });
  await new Promise<void>((resolve, reject) => {
    server.on("error", (error) => reject(new Failure("outside", `Cannot serve on port ${port}: ${causeOf(error)}.`)));
    server.listen(port, hostname, resolve);
  });
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
        for (const socket of sockets) socket.terminate();
      }),
  };
}
