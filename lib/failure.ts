/** Something that the user can mend. It is shown as its message alone, never with a stack. */
export class Failure extends Error {
  /** `usage` is a bad argument; `outside` is a file or another program. */
  constructor(readonly kind: "usage" | "outside", message: string) {
    super(message);
  }
}

/** Whoever was reading the output has gone, as when it is piped to `head`. */
export class OutputClosed extends Error {}
