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
  /** For a request's headers, the answer to a ping, and a guest's tab that shows no game. */
  patienceMs: 20_000,
};

export type Limits = typeof LIMITS;
