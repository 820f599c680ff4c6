import type { WebResponse } from "../../host/deno/sockets.ts";
import type { NamedFile } from "../../ui/web/screen.ts";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

const HEADERS = {
  "content-security-policy": POLICY.join("; "),
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

export function respond(status: number, body?: string, type = "text/plain; charset=utf-8"): WebResponse {
  return { status, headers: { ...HEADERS, "content-type": type }, body };
}

export function pageResponse(status: number, html: string): WebResponse {
  return respond(status, html, "text/html; charset=utf-8");
}

export function fileResponse({ name, bytes }: NamedFile): WebResponse {
  // RFC 8187 allows fewer characters than a URL does.
  const encoded = encodeURIComponent(name.toWellFormed())
    .replace(/['()*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
  const headers = {
    ...HEADERS,
    "content-type": "application/octet-stream",
    "content-disposition": `attachment; filename*=UTF-8''${encoded}`,
  };
  return { status: 200, headers, body: bytes };
}
