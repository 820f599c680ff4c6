/** The collection's tables. docs/collection.md describes them. */
import { Failure } from "../../failure.ts";
import type { Database, Folder } from "../../host/host.ts";
import { printable } from "../../text.ts";

const FILE_NAME = "collection.sqlite";
const VERSION = 1;

const TABLES = `
  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    black TEXT, white TEXT, result TEXT, moves INTEGER NOT NULL, event TEXT, date TEXT,
    height INTEGER NOT NULL, width INTEGER NOT NULL, win INTEGER NOT NULL, rules TEXT NOT NULL,
    line BLOB NOT NULL, black_key TEXT NOT NULL, white_key TEXT NOT NULL, day TEXT NOT NULL,
    is_size_guessed INTEGER NOT NULL, are_rules_guessed INTEGER NOT NULL,
    is_offline_only INTEGER NOT NULL, is_imported INTEGER NOT NULL, notes INTEGER NOT NULL, batch INTEGER NOT NULL
  );
  CREATE INDEX games_by_line ON games (line, black_key, white_key, day);
  CREATE TABLE records (id INTEGER PRIMARY KEY, text BLOB NOT NULL);
  CREATE TABLE boards (height INTEGER, width INTEGER, PRIMARY KEY (height, width)) WITHOUT ROWID;
  CREATE TABLE positions (batch INTEGER, bucket INTEGER, entries BLOB NOT NULL, PRIMARY KEY (batch, bucket));
  CREATE INDEX positions_by_bucket ON positions (bucket, batch);
  CREATE TABLE misread (source BLOB PRIMARY KEY, game INTEGER NOT NULL);
  CREATE TABLE played (id TEXT PRIMARY KEY, stamp BLOB NOT NULL, game INTEGER);
  PRAGMA user_version = ${VERSION};`;

/** Opens the folder's collection, and makes an empty one if there is none. */
export async function openTables(folder: Folder): Promise<Database> {
  const database = await folder.openDatabase(FILE_NAME);
  const version = (): number => database.rows<{ user_version: number }>("PRAGMA user_version")[0].user_version;
  // Another running copy may make the tables first.
  if (version() === 0) database.transaction("write", () => version() === 0 && database.execute(TABLES));
  if (version() === VERSION) return database;
  throw new Failure(
    "outside",
    `Left ${printable(database.path)} alone. It is from a newer Fives (format ${version()}); update Fives to use it.`,
  );
}
