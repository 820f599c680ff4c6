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

  /** Whether there is known to be a file here. */
  hasFile(path: string): boolean;
  /** Reads a file, or standard input for `-`. It throws a `Failure` rather than read more than `mostBytes`. */
  readFile(path: string, mostBytes: number): Uint8Array;
  writeFile(path: string, content: string | Uint8Array): void;
  appendFile(path: string, text: string): void;
  /** What is in a folder of the user's, or nothing if the path is a file's. It throws a `Failure` if it is neither. */
  listFolder(path: string): Listing | undefined;
  /** What `~` stands for. */
  readonly userFolder?: string;
  /** Where games and scores are kept. It throws a `Failure` if that may not be used. */
  openFolder(): Folder;
  spawn(command: readonly string[]): Process;

  readonly cores: number;
  randomSeed(): number;
}

/** Where records are read from: the user's disk, or the files that a browser has sent. */
export type FileSource = Pick<Host, "readFile" | "listFolder">;

/** A folder of small files. Names are relative, with at most one `/`. A fault of the disk is a `Failure`. */
export interface Folder {
  readonly path: string;
  /** The files in a subfolder, the latest changed first. */
  list(subfolder: string): string[];
  /** Undefined if there is no such file. */
  read(name: string): string | undefined;
  /** Replaces the file in one step: a reader, or a crash, finds either the old text or the new. */
  write(name: string, text: string): void;
  /** False if there is no such file. */
  rename(name: string, newName: string): boolean;
  remove(name: string): void;
  /** Opens an SQLite file, or makes it. */
  openDatabase(name: string): Promise<Database>;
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

/** A fault of the disk or of the file is a `Failure`. */
export interface Database {
  readonly path: string;
  execute(sql: string): void;
  rows<Row>(sql: string, ...values: SqlValue[]): Row[];
  /** Gives the id of the row that was inserted. */
  run(sql: string, ...values: SqlValue[]): number;
  /** All of the work is kept, or none of it. */
  transaction<Result>(access: "read" | "write", work: () => Result): Result;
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
