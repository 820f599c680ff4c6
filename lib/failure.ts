/** Something that the user can mend. It is shown as its message alone, never with a stack. */
export class Failure extends Error {
  /** `usage` is a bad argument; `outside` is a file or another program. */
  constructor(readonly kind: "usage" | "outside", message: string) {
    super(message);
  }
}

/** A database cannot be used. A lock passes, a full disk may, and damage does not. */
export class DatabaseFailure extends Failure {
  constructor(readonly fault: "locked" | "damaged" | "newer" | "read-only" | "disk", message: string) {
    super("outside", message);
  }
}

/** Whoever was reading the output has gone, as when it is piped to `head`. */
export class OutputClosed extends Error {}
