import { createHash, timingSafeEqual } from "node:crypto";

/** The first 96 bits of SHA-256. It is stored: keep it so. Loading this would delay a first prompt. */
export function digestOf(content: string | Uint8Array): Uint8Array {
  return new Uint8Array(createHash("sha256").update(content).digest().subarray(0, 12));
}

/** It takes the same time wherever they differ. */
export function isSameKey(given: string, key: string): boolean {
  const [first, second] = [given, key].map((text) => createHash("sha256").update(text).digest());
  return timingSafeEqual(first, second);
}
