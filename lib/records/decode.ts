import { legacyHookDecode } from "npm:@exodus/bytes@1.16.0/encoding-lite.js";

/** The text of a file: by its byte-order mark, else as UTF-8. A byte that means nothing becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

/** The text with LF for every line end, and without the invisible characters that editors and web pages leave. */
export function tidyText(text: string): string {
  // deno-lint-ignore no-control-regex -- old editors end a file with Ctrl-Z, and some pad it with NULs.
  return text.replace(/[\ufeff\u200b\x1a\0]/g, "").replace(/\r\r?\n|\r/g, "\n");
}
