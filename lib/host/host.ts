/** Everything outside the program, as the rest of `lib` sees it. Tests pass in their own. */
export interface Host {
  /** Writes results. Throws `OutputClosed` once nobody reads them. */
  out(text: string): void;
  /** Writes progress, notes and errors. */
  err(text: string): void;
  lines(): AsyncIterable<string>;
  /** Whether input and output are both a terminal that can go full screen. */
  readonly isInteractive: boolean;
  /** Whether `err` goes to a terminal, where a progress line can be redrawn. */
  readonly showsProgress: boolean;
  openTerminal(): Terminal;

  /** Whether there is known to be a file here. A plain one is no device or pipe, and so can be read freely. */
  hasFile(path: string, options?: { readonly isPlain: boolean }): boolean;
  /** Reads a file, or standard input for `-`. It throws a `Failure` rather than read more than `mostBytes`. */
  readFile(path: string, mostBytes: number): Uint8Array;
  /** Replaces a file in one step, and keeps its mode. If that fails, all is as it was. */
  writeFile(path: string, content: string | Uint8Array): void;
  appendFile(path: string, text: string): void;
  /** What is in a folder of the user's, or nothing if the path is a file's. It throws a `Failure` if it is neither. */
  listFolder(path: string): Listing | undefined;
  /** What `~` stands for. */
  readonly userFolder?: string;
  /** The address of a page of Fives, if the user has named one for links to lead to. */
  readonly pageAddress?: string;
  /** Where the store is, or with a path where some other one is. */
  openFolder(path?: string): Promise<Folder>;
  /** Runs a module in a thread of its own, and gives the way to send it messages; or nothing if it may not. */
  startWorker?(module: URL, listener: WorkerListener): ((message: unknown) => void) | undefined;
  /** Starts an engine, in its own folder. Each line that it is sent ends with CR LF, as the protocol has it. */
  spawn(command: readonly string[]): Process;

  readonly cores: number;
  randomSeed(): number;
}

/** Where records are read from: the user's disk, or the files that a browser has sent. */
export type FileSource = Pick<Host, "readFile" | "listFolder">;

export interface WorkerListener {
  onMessage(message: unknown): void;
  onError(error: Error): void;
}

export interface FolderFile {
  /** Its path from the folder. */
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly changed: number;
}

/** The folder of a store. A fault of the disk is a `Failure`. */
export interface Folder {
  /** Empty if Fives may not so much as read it. */
  readonly path: string;
  /** Why Fives may not write there, and how to let it. */
  readonly refusal?: string;
  /** Opens the store's database, or makes it, private to its user. */
  open(): Database;
  /** What the store's database holds, in memory; or an empty one, if `isEmpty` or there is none. */
  snapshot(isEmpty?: boolean): Database;
  /** Opens a database that is given as the bytes of its file. */
  openImage(name: string, image: Uint8Array): Database;
  /** Opens another database to read it, by a path from this folder. */
  openOther(name: string): Database;
  /** What is in this folder, or in one below it. */
  list(subfolder?: string): FolderFile[];
  read(name: string): string;
}

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

export interface Listing {
  /** Absolute, and without links. */
  readonly realPath: string;
  readonly entries: readonly FolderEntry[];
}

export type SqlValue = string | number | Uint8Array | null;

/** A fault of the disk or of the file is a `DatabaseFailure`. No call waits for a lock so long that a player would notice. */
export interface Database {
  readonly path: string;
  execute(sql: string): void;
  rows<Row>(sql: string, ...values: SqlValue[]): Row[];
  /** Gives the id of the row that was inserted. */
  run(sql: string, ...values: SqlValue[]): number;
  /** All of the work is kept, or none of it. */
  transaction<Result>(access: "read" | "write", work: () => Result): Result;
  /** All of it, as the bytes of one file. */
  image(): Uint8Array;
  /** Writes all of it to a private file, which it replaces only once the copy is known to be sound. */
  copyTo(path: string): Promise<void>;
  close(): void;
}

export interface Process {
  /** Does nothing if the process has gone; its `lines` end then. */
  send(line: string): void;
  readonly lines: AsyncIterator<string>;
  /** Gives it a moment to end by itself, and then kills it. */
  stop(): Promise<void>;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface TerminalListener {
  onInput(bytes: Uint8Array): void;
  /** The window has changed size, or the screen must be drawn afresh for another reason. */
  onResize(): void;
  onEnd(): void;
}

export interface Terminal {
  readonly hasColor: boolean;
  /** The kind of stones that the user has asked for. */
  readonly stones?: string;
  size(): Size;
  write(text: string): void;
  /** Takes over the screen, keyboard and mouse. However the program ends, they are given back. */
  enter(listener: TerminalListener): void;
  leave(): void;
  /** Stops the program as Ctrl-Z does in a shell, and takes the screen again when it is continued. */
  suspend(): void;
}

/** Short enough to read off the screen and type back in. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000;
}
