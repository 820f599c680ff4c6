import { DatabaseSync, type StatementSync } from "node:sqlite";
import { Failure } from "../failure.ts";
import { printable } from "../text.ts";
import type { Database, SqlValue } from "./host.ts";

/** Another running copy holds its lock for well under a second at a time. */
const LONGEST_WAIT_MS = 20_000;
const CACHE_KB = 32_000;

function causeOf({ message }: Error): string {
  if (/malformed|not a database|no such (table|column)/.test(message)) {
    return "it is damaged. Move it away to start anew";
  }
  if (/locked/.test(message)) return "another program is holding it. Try again later";
  return /is full/.test(message) ? "the disk is full" : message;
}

/** Opens an SQLite file, or makes it. `:memory:` is one that is never stored. */
export function openDatabase(path: string): Database {
  function attempt<Result>(operation: () => Result): Result {
    try {
      return operation();
    } catch (error) {
      throw new Failure("outside", printable(`Cannot use ${path}: ${causeOf(error as Error)}.`));
    }
  }
  const database = attempt(() => new DatabaseSync(path));
  const execute = (sql: string): void => attempt(() => database.exec(sql));
  const statements = new Map<string, StatementSync>();
  const prepared = (sql: string): StatementSync =>
    statements.get(sql) ?? statements.set(sql, database.prepare(sql)).get(sql)!;
  execute(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}`);
  execute(`PRAGMA cache_size = -${CACHE_KB}`);
  return {
    path,
    execute,
    rows: <Row>(sql: string, ...values: SqlValue[]) => attempt(() => prepared(sql).all(...values) as Row[]),
    run: (sql, ...values) => attempt(() => Number(prepared(sql).run(...values).lastInsertRowid)),
    transaction(access, work) {
      execute(access === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
      try {
        const result = work();
        execute("COMMIT");
        return result;
      } finally {
        if (database.isTransaction) execute("ROLLBACK");
      }
    },
  };
}
