import { MAX_RECORD_BYTES } from "../../records/record.ts";

/** What the server takes on. Each is well above real use, and docs/web.md states them all. */
export const LIMITS = {
  connections: 2000,
  /** Tabs without the owner's key. The rest of the connections are kept for the owner. */
  guestTabs: 1500,
  /** Tabs on one link. */
  linkTabs: 100,
  games: 500,
  searches: 8,
  /** A message from a page. The owner's may hold a pasted record. */
  ownerMessageBytes: 4 << 20,
  guestMessageBytes: 4 << 10,
  /** A board that is being dragged asks for its window at each repaint. */
  guestMessagesPerSecond: 300,
  uploadBytes: MAX_RECORD_BYTES,
  /** A tab that misses three in a row is gone. */
  pingMs: 3000,
  /** For a request's headers, and a guest's tab that shows no game. */
  patienceMs: 20_000,
};

export type Limits = typeof LIMITS;
