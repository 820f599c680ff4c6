import { backup, DatabaseSync, type StatementSync } from "node:sqlite";
import { DatabaseFailure, Failure } from "../../failure.ts";
import { printable } from "../../text.ts";
import { attempt as attemptOnFile, Replacement } from "./files.ts";
import type { Database, SqlValue } from "../host.ts";

/** Long enough for another running copy's commit, and too short for a player to notice. */
const LONGEST_WAIT_MS = 30;
const CACHE_KB = 32_000;
const ALL_PAGES = 2 ** 30;
/** Where the header says whether the file has a log beside it, which one in memory cannot have. */
const LOG_FLAGS = [18, 20] as const;

/** Deno's errors carry SQLite's words, but not its codes. */
const FAULTS: readonly (readonly [RegExp, DatabaseFailure["fault"], string])[] = [
  [/malformed|not a database|no such (table|column)|unsupported file format/, "damaged", "it is damaged"],
  [/locked|locking protocol/, "locked", "another program is holding it"],
  [/is full/, "disk", "the disk is full"],
  [/readonly/, "read-only", "it is read-only"],
  [/unable to open/, "disk", "it or its folder is read-only, or the disk is full"],
  [/I\/O error/, "disk", "the disk is full, or failing"],
];

function failureOf(path: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const { message } = error as Error;
  const [, fault, cause] = FAULTS.find(([pattern]) => pattern.test(message)) ?? [null, "disk", message];
  return new DatabaseFailure(fault, printable(`Cannot use ${path}: ${cause}.`));
}

async function copy(database: DatabaseSync, source: string, path: string): Promise<void> {
  using replacement = attemptOnFile("write", path, () => Replacement.of(path, 0o600));
  if (!replacement) throw new Failure("outside", printable(`Cannot write ${path}: it must be a plain file.`));
  try {
    await backup(database, replacement.temporary, { rate: ALL_PAGES });
    const written = openDatabase(replacement.temporary, { name: source });
    try {
      written.execute("PRAGMA journal_mode = DELETE");
      const [{ quick_check }] = written.rows<{ quick_check: string }>("PRAGMA quick_check(1)");
      if (quick_check !== "ok") throw new Error("malformed");
    } finally {
      written.close();
    }
  } catch (error) {
    throw failureOf(/malformed/.test((error as Error).message) ? source : path, error);
  }
  attemptOnFile("write", path, () => replacement.finish());
}

/** All of a database, with what its log holds, as the bytes of one file. */
export function imageOf(path: string): Uint8Array {
  try {
    using database = new DatabaseSync(path, { readOnly: true });
    return database.serialize();
  } catch (error) {
    throw failureOf(path, error);
  }
}

interface DatabaseOptions {
  /** What messages call it, if not by its path. */
  readonly name?: string;
  readonly readOnly?: boolean;
  /** A whole file, for one in memory to begin with. */
  readonly image?: Uint8Array;
}

/** Opens an SQLite file, or makes it. `:memory:` is one that is never stored. */
export function openDatabase(path: string, { name = path, readOnly = false, image }: DatabaseOptions = {}): Database {
  function attempt<Result>(operation: () => Result): Result {
    try {
      return operation();
    } catch (error) {
      throw failureOf(name, error);
    }
  }
  const database = attempt(() => new DatabaseSync(path, { readOnly }));
  const execute = (sql: string): void => attempt(() => database.exec(sql));
  const statements = new Map<string, StatementSync>();
  const prepared = (sql: string): StatementSync =>
    statements.get(sql) ?? statements.set(sql, database.prepare(sql)).get(sql)!;
  try {
    if (image?.length) attempt(() => database.deserialize(image.fill(1, ...LOG_FLAGS)));
    execute(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}; PRAGMA cache_size = -${CACHE_KB}`);
  } catch (error) {
    database.close();
    throw error;
  }
  return {
    path: name,
    execute,
    rows: <Row>(sql: string, ...values: SqlValue[]) => attempt(() => prepared(sql).all(...values) as Row[]),
    run: (sql, ...values) => attempt(() => Number(prepared(sql).run(...values).lastInsertRowid)),
    transaction(access, work) {
      if (database.isTransaction) return work();
      execute(access === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
      try {
        const result = work();
        execute("COMMIT");
        return result;
      } finally {
        if (database.isTransaction) execute("ROLLBACK");
      }
    },
    copyTo: (path) => copy(database, name, path),
    close: () => database.close(),
  };
}
