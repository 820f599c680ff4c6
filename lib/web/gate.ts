/** Who is asking: the owner, a guest, or another site that has borrowed the browser. */
import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import type { WebRequest } from "../host/sockets.ts";

export interface GateOptions {
  /** The server's name or address, as it is written in a URL. */
  readonly knownAs: string;
  readonly publicOrigin?: string;
  /** Without one, whoever can reach the server is its owner. */
  readonly ownerKey?: string;
}

const COOKIE_SECONDS = 365 * 24 * 60 * 60;

function digestOf(text: string): Uint8Array {
  return createHash("sha256").update(text).digest();
}

/** It takes the same time wherever they differ. */
export function isSameKey(given: string, key: string): boolean {
  return timingSafeEqual(digestOf(given), digestOf(key));
}

export function isLoopback(hostname: string): boolean {
  return hostname === "localhost" || hostname === "::1" || (isIP(hostname) === 4 && hostname.startsWith("127."));
}

export class Gate {
  private readonly names: readonly string[];
  /** A browser keeps one set of cookies for all of a machine's ports, so each owner's has a name of its own. */
  private readonly cookieName: string;

  constructor(private readonly options: GateOptions) {
    const { knownAs, publicOrigin, ownerKey = "" } = options;
    this.names = ["localhost", knownAs, ...publicOrigin ? [new URL(publicOrigin).hostname] : []];
    this.cookieName = `fives-${digestOf(ownerKey).slice(0, 4).toHex()}`;
  }

  /** Another site can point a name of its own at this machine, and would then be the same origin as the server. */
  isForThisHost({ header }: WebRequest): boolean {
    const [, name] = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/.exec(header("host")?.toLowerCase() ?? "") ?? [];
    if (name === undefined) return false;
    const bare = name.replace(/[[\]]/g, "");
    return this.names.includes(name) || (this.options.ownerKey ? isIP(bare) !== 0 : isLoopback(bare));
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

  isOwner({ header }: WebRequest): boolean {
    const { ownerKey } = this.options;
    return !ownerKey ||
      (header("cookie") ?? "").split(/; */).some((cookie) => isSameKey(cookie, `${this.cookieName}=${ownerKey}`));
  }

  /** The cookie to set, if the address holds the owner's key. */
  cookieFor({ query }: WebRequest): string | undefined {
    const { ownerKey, publicOrigin } = this.options;
    if (!ownerKey || !isSameKey(query.get("key") ?? "", ownerKey)) return undefined;
    const secure = publicOrigin?.startsWith("https:") ? "; Secure" : "";
    return `${this.cookieName}=${ownerKey}; Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Strict${secure}`;
  }
}
