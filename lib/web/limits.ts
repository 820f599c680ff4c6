/** What the server takes on. Each is well above real use, and docs/web.md states them all. */
export const LIMITS = {
  connections: 2000,
  /** A message from a page, which may hold a pasted record. */
  ownerMessageBytes: 4 << 20,
  guestMessageBytes: 4 << 10,
  uploadBytes: 256 << 20,
} as const;
