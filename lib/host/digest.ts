import { createHash } from "node:crypto";

/** The first 96 bits of SHA-256. It is stored: keep it so. Loading this would delay a first prompt. */
export function digestOf(content: string | Uint8Array): Uint8Array {
  return new Uint8Array(createHash("sha256").update(content).digest().subarray(0, 12));
}
