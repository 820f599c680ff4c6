/** The tables of the East Asian charsets take 20 ms to load, so nothing that every command needs may import this. */
import { legacyHookDecode, normalizeEncoding } from "npm:@exodus/bytes@1.16.0/encoding.js";

/**
 * The text of a file that may declare a charset: by its byte-order mark, else in that charset, else as UTF-8. A `label`
 * that names no charset counts as none.
 */
export function decodeInCharset(bytes: Uint8Array, label = "utf-8"): string {
  return legacyHookDecode(bytes, normalizeEncoding(label) ?? "utf-8");
}
