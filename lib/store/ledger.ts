/** The connection to the store's database, and the changes that wait while it cannot take them. */
import { DatabaseFailure, Failure } from "../failure.ts";
import type { Database, Folder } from "../host/host.ts";
import type { Ledger } from "../features/game_store.ts";
import { printable } from "../text.ts";
import { prepareTables } from "./schema.ts";

interface Change {
  readonly value: unknown;
  readonly write: (database: Database) => void;
}

/** After a lock that is soon gone, and then for as long as the trouble lasts. */
const RETRY_MS = { first: 50, most: 500 };
/** How long an import, or a program that is ending, waits for a lock. */
const PATIENCE_MS = 20_000;
/** Another copy that starts at the same moment may be making the tables. */
const OPENING_PATIENCE_MS = 1000;

const isFault = (error: unknown, ...faults: DatabaseFailure["fault"][]): error is DatabaseFailure =>
  error instanceof DatabaseFailure && faults.includes(error.fault);

/** Tries again for as long as the database is locked, and lets other work go on in between. */
async function patiently<Result>(work: () => Result, ms = PATIENCE_MS): Promise<Result> {
  for (const end = performance.now() + ms;;) {
    try {
      return work();
    } catch (error) {
      if (!isFault(error, "locked") || performance.now() > end) throw error;
      await new Promise((resolve) => setTimeout(resolve, 2 * RETRY_MS.first));
    }
  }
}

function prepared(database: Database): Database {
  try {
    prepareTables(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** The copy that a store keeps of itself is named for it, so that a new, empty store never writes over an old one's. */
export const COPY_NAME = /^fives-copy-\w+\.sqlite$/;

export class FolderLedger implements Ledger {
  /** Hears what is said only once. */
  warn: (text: string) => void = () => {};
  /** Whether anything has been committed to the file. */
  hasWritten = false;
  /** Why the file will not be touched again: it is damaged or newer. */
  ruin: Failure | undefined;
  /** Why an empty store is standing in for the file. */
  unreadable: Failure | undefined;
  /** All that `warn` has heard. */
  readonly told = new Set<string>();
  private file: Database | undefined;
  /** Is read while the file cannot be opened. Where that will not pass, it takes the changes too. */
  private standIn: Database | undefined;
  private readonly changes = new Map<string, Change>();
  private fault: Failure | undefined;
  private readonly listeners = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = RETRY_MS.first;

  constructor(readonly folder: Folder) {}

  get isSaving(): boolean {
    return !this.folder.refusal;
  }

  get trouble(): string | undefined {
    if (this.ruin) return `Nothing is being saved. ${this.ruin.message}`;
    return this.fault && `Not saved yet. ${this.fault.message} Fives keeps trying while it runs.`;
  }

  get database(): Database {
    if (!this.file && !this.standIn) this.tryOpening();
    return this.file ?? (this.standIn ??= this.snapshot());
  }

  /** Whether what is read is the file itself. */
  get isOnFile(): boolean {
    return this.database === this.file && !this.ruin;
  }

  /** Not needed before use, but it waits out another copy's start. */
  async open(): Promise<void> {
    const first = patiently(() => this.opened(), OPENING_PATIENCE_MS);
    await first.catch((error) => this.noteFailure(error));
  }

  onTrouble(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  read<Result>(work: (database: Database) => Result): Result | undefined {
    this.tellOfRefusal();
    const { database } = this;
    if (this.unreadable && !this.ruin && !this.file) this.tell(this.unreadable.message);
    try {
      return database.transaction("read", () => work(database));
    } catch (error) {
      const failure = this.noteFailure(error);
      if (!this.ruin) this.tell(failure.message);
    }
  }

  keep(key: string, value: unknown, write: Change["write"]): void {
    this.tellOfRefusal();
    this.changes.set(key, { value, write });
    // A key that is pressed during the trouble must not wait for the lock again.
    if (!this.fault) this.flush();
  }

  waiting<Value>(prefix: string): Value[] {
    return Array.from(this.changes).flatMap(([key, { value }]) => key.startsWith(prefix) ? [value as Value] : []);
  }

  transact<Result>(work: (database: Database) => Result): Promise<Result> {
    return patiently(() => this.commit(work));
  }

  /** Like `transact`, but on whatever is being read, though that be only a stand-in. */
  amend<Result>(work: (database: Database) => Result): Promise<Result> {
    return this.isOnFile
      ? this.transact(work)
      : patiently(() => this.database.transaction("write", () => work(this.database)));
  }

  /** Says something once. */
  tell(text: string): void {
    const safe = printable(text);
    if (!this.told.has(safe)) this.warn(safe);
    this.told.add(safe);
  }

  tellOfRefusal(): void {
    if (this.folder.refusal) this.tell(`Play is not being saved. ${this.folder.refusal}.`);
  }

  /** Damage that has come to light stops all writing. Anything but a `Failure` is thrown on. */
  noteFailure(error: unknown): Failure {
    if (!(error instanceof Failure)) throw error;
    if (isFault(error, "damaged", "newer") && !this.ruin) {
      this.ruin = new Failure("outside", `${error.message} It is left as it is.${this.adviceFor(error)}`);
      this.changed();
    }
    return this.ruin ?? error;
  }

  /** Makes a last try at the changes that wait. It gives the reason if they are lost. */
  async settle(): Promise<string | undefined> {
    clearTimeout(this.timer);
    try {
      await patiently(() => this.commitWaiting());
    } catch (error) {
      return `The last changes were not saved. ${this.noteFailure(error).message}`;
    }
  }

  close(): void {
    clearTimeout(this.timer);
    for (const database of [this.file, this.standIn]) database?.close();
    this.file = this.standIn = undefined;
  }

  private adviceFor({ fault }: DatabaseFailure): string {
    if (fault !== "damaged") return "";
    const copies = this.folder.list().filter(({ name }) => COPY_NAME.test(name));
    const [copy] = copies.sort((first, second) => second.changed - first.changed);
    const mend = copy
      ? `, and then run: fives restore ${printable(`${this.folder.path}/${copy.name}`)}`
      : " to start anew.";
    return ` Move it away${mend}`;
  }

  private snapshot(): Database {
    try {
      return prepared(this.folder.snapshot(this.ruin !== undefined));
    } catch (error) {
      this.unreadable = this.noteFailure(error);
      return prepared(this.folder.snapshot(true));
    }
  }

  /** The database that takes changes. */
  private opened(): Database {
    if (this.ruin && this.file) throw this.ruin;
    if (this.ruin || this.folder.refusal) return this.standIn ??= this.snapshot();
    return this.file ??= prepared(this.folder.open());
  }

  private tryOpening(): void {
    try {
      this.opened();
    } catch (error) {
      this.noteFailure(error);
    }
  }

  private commit<Result>(work: (database: Database) => Result): Result {
    const database = this.opened();
    const result = database.transaction("write", () => work(database));
    this.hasWritten ||= database === this.file;
    return result;
  }

  private commitWaiting(): void {
    for (const [key, { write }] of this.changes) {
      this.commit(write);
      this.changes.delete(key);
    }
  }

  private flush(): void {
    const before = this.trouble;
    try {
      this.commitWaiting();
      [this.fault, this.retryMs] = [undefined, RETRY_MS.first];
    } catch (error) {
      this.fault = this.noteFailure(error);
      // A connection that began as read-only stays so.
      if (isFault(error, "read-only")) this.file = void this.file?.close();
      if (!this.ruin || !this.file) this.timer = setTimeout(() => this.flush(), this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.most);
    }
    if (this.trouble !== before) this.changed();
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
