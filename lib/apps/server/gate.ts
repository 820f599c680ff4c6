/** Who is asking: the owner, a guest, or another site that has borrowed the browser. */
import { isIP } from "node:net";
import { newKey } from "../../features/friend/store/sharing.ts";
import type { WebRequest } from "../../host/deno/sockets.ts";
import { isSameKey } from "../../host/digest.ts";

export interface GateOptions {
  /** The server's name or address, as it is written in a URL. */
  readonly knownAs: string;
  readonly publicOrigin?: string;
  readonly isOnline: boolean;
  readonly ownerKey: string;
}

/** Time enough for a browser to start. */
const TICKET_MS = 120_000;
/** The name of the protocol, the key in the address, and the key that the page has kept. */
const MOST_OFFERED = 3;

export function isLoopback(hostname: string): boolean {
  return hostname === "localhost" || hostname === "::1" || (isIP(hostname) === 4 && hostname.startsWith("127."));
}

export class Gate {
  private readonly names: readonly string[];
  /** Each is good for one connection, until its time. */
  private readonly tickets = new Map<string, number>();

  constructor(private readonly options: GateOptions) {
    const { knownAs, publicOrigin } = options;
    this.names = ["localhost", knownAs, ...publicOrigin ? [new URL(publicOrigin).hostname] : []];
  }

  /** Another site can point a name of its own at this machine, and would then be the same origin as the server. */
  isForThisHost({ header }: WebRequest): boolean {
    const [, name] = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/.exec(header("host")?.toLowerCase() ?? "") ?? [];
    if (name === undefined) return false;
    const bare = name.replace(/[[\]]/g, "");
    return this.names.includes(name) || (this.options.isOnline ? isIP(bare) !== 0 : isLoopback(bare));
  }

  /** A browser names the page behind every WebSocket and POST. */
  isFromOwnPage({ header }: WebRequest): boolean {
    const origin = header("origin");
    return origin !== undefined && [this.options.publicOrigin, `http://${header("host")}`].includes(origin);
  }

  /** Merely opening an address can start a game or a search. */
  isSentByAnotherSite({ header }: WebRequest): boolean {
    return ["cross-site", "same-site"].includes(header("sec-fetch-site") ?? "");
  }

  /**
   * A key that is good only once, for a command line that starts a browser: every user of the machine can read that,
   * for as long as the browser runs.
   */
  newTicket(): string {
    const ticket = newKey();
    this.tickets.set(ticket, performance.now() + TICKET_MS);
    return ticket;
  }

  /** Whether the address holds the owner's key, or a ticket. */
  hasKey({ query }: WebRequest): boolean {
    const given = query.get("key") ?? "";
    return isSameKey(given, this.options.ownerKey) || this.ticketLike(given) !== undefined;
  }

  /**
   * A page keeps the key in its own storage and offers it as a protocol of its WebSocket. A cookie would go to every
   * port of the machine. This uses a ticket up.
   */
  admitsOwner({ header }: WebRequest): boolean {
    const offered = (header("sec-websocket-protocol") ?? "").split(/, */).slice(0, MOST_OFFERED);
    const hasTicket = offered.some((given) => this.tickets.delete(this.ticketLike(given) ?? ""));
    return hasTicket || offered.some((given) => isSameKey(given, this.options.ownerKey));
  }

  private ticketLike(given: string): string | undefined {
    return [...this.tickets].find(([ticket, until]) => isSameKey(given, ticket) && performance.now() < until)?.[0];
  }
}
