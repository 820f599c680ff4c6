import { backup, DatabaseSync, type StatementSync } from "node:sqlite";
import { Failure } from "../../failure.ts";
import { printable } from "../../text.ts";
import { attemptOn, databaseOver, failureOf, withoutLog } from "../database.ts";
import type { Database, SqlValue } from "../host.ts";
import { attempt as attemptOnFile, Replacement } from "./files.ts";

/** Long enough for another running copy's commit, and too short for a player to notice. */
const LONGEST_WAIT_MS = 30;
const CACHE_KB = 32_000;
const ALL_PAGES = 2 ** 30;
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
  const database = attemptOn(name, () => new DatabaseSync(path, { readOnly }));
  const statements = new Map<string, StatementSync>();
  const prepared = (sql: string): StatementSync =>
    statements.get(sql) ?? statements.set(sql, database.prepare(sql)).get(sql)!;
  try {
    if (image?.length) database.deserialize(withoutLog(image));
    database.exec(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}; PRAGMA cache_size = -${CACHE_KB}`);
  } catch (error) {
    database.close();
    throw failureOf(name, error);
  }
  return databaseOver({
    path: name,
    execute: (sql) => database.exec(sql),
    rows: <Row>(sql: string, ...values: SqlValue[]) => prepared(sql).all(...values) as Row[],
    run: (sql, ...values) => Number(prepared(sql).run(...values).lastInsertRowid),
    isInTransaction: () => database.isTransaction,
    image: () => database.serialize(),
    copyTo: (path) => copy(database, name, path),
    close: () => database.close(),
  });
}
