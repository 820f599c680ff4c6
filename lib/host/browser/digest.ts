/** Stands in for `../digest.ts` in the static page, where the browser's own SHA-256 cannot be waited for. */
import { sha256 } from "npm:@noble/hashes@2.5.1/sha2.js";

export function digestOf(content: string | Uint8Array): Uint8Array {
  return sha256(typeof content === "string" ? new TextEncoder().encode(content) : content).slice(0, 12);
}

/** There is no other machine to keep a key from. */
export function isSameKey(given: string, key: string): boolean {
  return given === key;
}
