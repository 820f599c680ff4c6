/** What a player can do about something. Each front end has its own words for that. */
export interface Remedy {
  readonly code:
    | "charset"
    | "rules"
    | "caro"
    | "game"
    | "read-back"
    | "code-page"
    | "import-charset"
    | "import-rules"
    | "book"
    | "import";
  readonly detail?: string;
}

/** Something to tell the player. A `Failure` is one too. */
export type Note = string | { readonly message: string; readonly remedy?: Remedy };

/** Something that the user can mend. It is shown as its message alone, never with a stack. */
export class Failure extends Error {
  /** `usage` is a bad argument; `outside` is a file or another program. */
  constructor(readonly kind: "usage" | "outside", message: string, readonly remedy?: Remedy) {
    super(message);
  }

  /** The same, said of something such as a file. */
  about(subject: string): Failure {
    return new Failure(this.kind, `${subject}: ${this.message}`, this.remedy);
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

/** For a `catch` that may go on after a `Failure`. Anything else is thrown on. */
export function ignoringFailure(error: unknown): void {
  if (!(error instanceof Failure)) throw error;
}
