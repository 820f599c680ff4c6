/** What the store's port needs of SQLite, however that is built. */
import { DatabaseFailure, Failure } from "../failure.ts";
import { printable } from "../text.ts";
import type { Database } from "./host.ts";

/** Where the header says whether the file has a log beside it, which one that stands alone must not claim. */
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

export function failureOf(path: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const { message } = error as Error;
  const [, fault, cause] = FAULTS.find(([pattern]) => pattern.test(message)) ?? [null, "disk", message];
  return new DatabaseFailure(fault, printable(`Cannot use ${path}: ${cause}.`));
}

export function attemptOn<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw failureOf(path, error);
  }
}

export function withoutLog(image: Uint8Array): Uint8Array {
  return image.fill(1, ...LOG_FLAGS);
}

/** Its errors are SQLite's own. */
export interface Driver extends Omit<Database, "transaction"> {
  isInTransaction(): boolean;
}

export function databaseOver(driver: Driver): Database {
  const { path } = driver;
  const execute = (sql: string): void => attemptOn(path, () => driver.execute(sql));
  return {
    ...driver,
    execute,
    rows: (sql, ...values) => attemptOn(path, () => driver.rows(sql, ...values)),
    run: (sql, ...values) => attemptOn(path, () => driver.run(sql, ...values)),
    image: () => attemptOn(path, () => withoutLog(driver.image())),
    transaction(access, work) {
      if (driver.isInTransaction()) return work();
      execute(access === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
      try {
        const result = work();
        execute("COMMIT");
        return result;
      } finally {
        if (driver.isInTransaction()) execute("ROLLBACK");
      }
    },
  };
}
