/** The store's tables. docs/store.md describes them. */
import { DatabaseFailure } from "../failure.ts";
import type { Database, SqlValue } from "../host/host.ts";
import { printable } from "../text.ts";

/** "Five" in ASCII. */
const APPLICATION_ID = 0x46697665;

/** Each step takes the tables from the version before it to its own. One that has been released never changes. */
const STEPS = [`
  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE,
    black TEXT, white TEXT, result TEXT, moves INTEGER, event TEXT, date TEXT,
    height INTEGER, width INTEGER, win INTEGER, rules TEXT,
    line INTEGER, black_key TEXT, white_key TEXT, black_native TEXT, white_native TEXT, day TEXT,
    is_size_guessed INTEGER, are_rules_guessed INTEGER, is_offline_only INTEGER, pack INTEGER,
    opening TEXT, review INTEGER, own TEXT, import INTEGER, corrected INTEGER, deleted INTEGER);
  CREATE INDEX games_in_bin ON games (deleted) WHERE deleted NOT NULL;
  CREATE INDEX games_out_of_bin ON games (deleted) WHERE deleted IS NULL;
  CREATE INDEX games_by_import ON games (import, deleted) WHERE import NOT NULL;
  CREATE INDEX games_by_review ON games (review) WHERE review NOT NULL;
  CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, time INTEGER NOT NULL, UNIQUE (name, time));
  CREATE TABLE reviews (
    key INTEGER PRIMARY KEY, effort REAL NOT NULL, rules TEXT NOT NULL, is_offline_only INTEGER NOT NULL, slips TEXT NOT NULL, text TEXT NOT NULL);
  CREATE INDEX games_by_line ON games (line, black_key, white_key, day) WHERE line NOT NULL;
  CREATE INDEX games_by_name ON games (deleted, black_key, black_native, white_key, white_native) WHERE deleted IS NULL;
  CREATE TABLE game_trees (game INTEGER PRIMARY KEY, revision INTEGER NOT NULL, text TEXT NOT NULL);
  CREATE TABLE plays (
    game INTEGER PRIMARY KEY, origin TEXT NOT NULL, holder TEXT NOT NULL, sort TEXT NOT NULL, changed INTEGER NOT NULL,
    is_open INTEGER NOT NULL, is_finished INTEGER NOT NULL, latest TEXT NOT NULL, first TEXT);
  CREATE INDEX plays_by_stage ON plays (is_finished, is_open, changed, sort);
  CREATE INDEX plays_by_time ON plays (changed, is_finished, is_open, sort);
  CREATE TABLE results (
    origin TEXT PRIMARY KEY, game INTEGER NOT NULL, ended INTEGER NOT NULL, sort TEXT NOT NULL, contest TEXT NOT NULL,
    points INTEGER NOT NULL, rounds INTEGER NOT NULL, is_helped INTEGER NOT NULL);
  CREATE INDEX results_by_contest ON results (sort, contest, points, is_helped, game);
  CREATE INDEX results_by_time ON results (sort, ended);
  CREATE TABLE boards (height INTEGER, width INTEGER, PRIMARY KEY (height, width)) WITHOUT ROWID;
  CREATE TABLE positions (place INTEGER PRIMARY KEY, entries BLOB NOT NULL);
  CREATE TABLE fresh_positions (game INTEGER PRIMARY KEY, entries BLOB NOT NULL);
  CREATE TABLE studies (
    uid TEXT PRIMARY KEY, title TEXT NOT NULL, height INTEGER, width INTEGER, win INTEGER, rules TEXT,
    is_offline_only INTEGER NOT NULL, is_edited INTEGER NOT NULL, changed INTEGER NOT NULL, place TEXT,
    number INTEGER UNIQUE, gist TEXT, renamed INTEGER, deleted INTEGER, is_indexed INTEGER NOT NULL DEFAULT 0);
  CREATE INDEX studies_to_index ON studies (uid) WHERE NOT is_indexed AND number NOT NULL;
  CREATE INDEX studies_by_time ON studies (is_edited, changed);
  CREATE TABLE study_trees (study TEXT PRIMARY KEY, text TEXT NOT NULL, library BLOB);
  CREATE TABLE edits (
    id INTEGER PRIMARY KEY, study TEXT NOT NULL, uid TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (study, uid));
  CREATE INDEX edits_in_order ON edits (study, id);
  CREATE TABLE study_notes (key INTEGER NOT NULL, study TEXT NOT NULL, cell INTEGER NOT NULL, text TEXT NOT NULL, place TEXT NOT NULL);
  CREATE INDEX study_notes_by_key ON study_notes (key);
  CREATE INDEX study_notes_by_study ON study_notes (study);
  CREATE TABLE book_values (
    key INTEGER PRIMARY KEY, turn TEXT NOT NULL, nodes INTEGER NOT NULL, depth INTEGER NOT NULL,
    is_searched INTEGER NOT NULL, is_forced INTEGER NOT NULL, line TEXT NOT NULL,
    own_black REAL, own_plies INTEGER, black REAL, plies INTEGER);
  CREATE TABLE book_moves (parent INTEGER, cell INTEGER, child INTEGER NOT NULL, PRIMARY KEY (parent, cell)) WITHOUT ROWID;
  CREATE INDEX book_moves_by_child ON book_moves (child);
  CREATE TABLE book_facts (key INTEGER, kind INTEGER, cell INTEGER, text TEXT, PRIMARY KEY (key, kind, cell, text)) WITHOUT ROWID;
  CREATE TABLE aliases (name TEXT PRIMARY KEY, uid TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE notes (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (kind, name));
  CREATE TABLE invitations (game TEXT PRIMARY KEY, text TEXT) WITHOUT ROWID;
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
  INSERT INTO settings VALUES ('store', lower(hex(randomblob(4))));`];

/** 0 for a database that is still empty. It throws for one that is no store, or is newer than this Fives. */
export function versionOf(database: Database): number {
  const [{ application, version, tables }] = database.rows<Record<string, number>>(
    `SELECT (SELECT * FROM pragma_application_id) AS application, (SELECT * FROM pragma_user_version) AS version,
       (SELECT count(*) FROM sqlite_schema) AS tables`,
  );
  const cannot = `Cannot use ${printable(database.path)}`;
  if (version > STEPS.length) {
    throw new DatabaseFailure("newer", `${cannot}: it is from a newer Fives (format ${version}). Update Fives.`);
  }
  if (application !== APPLICATION_ID && tables + version > 0) {
    throw new DatabaseFailure("damaged", `${cannot}: it is damaged, or is no store of Fives.`);
  }
  return version;
}

/** Makes the tables, or brings them up to date. A database that it throws for is left as it was. */
export function prepareTables(database: Database): void {
  const isBehind = versionOf(database) < STEPS.length;
  database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8000000");
  if (!isBehind) return;
  database.transaction("write", () => {
    // Another running copy may have come first.
    for (const step of STEPS.slice(versionOf(database))) database.execute(step);
    database.execute(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${STEPS.length}`);
  });
}

export function settingOf(database: Database, name: string): string | undefined {
  return database.rows<{ value: string }>("SELECT value FROM settings WHERE name = ?", name)[0]?.value;
}

export function writeSetting(database: Database, name: string, value: string): void {
  database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value);
}

export function writeNote(database: Database, kind: string, name: string, text: string): void {
  database.run("INSERT OR IGNORE INTO notes (kind, name, text) VALUES (?, ?, ?)", kind, name, text);
}

/** The id of the game or study that another name stands for, such as the digest of a second copy of its record. */
export function resolved(database: Database, name: string): string {
  return database.rows<{ uid: string }>("SELECT uid FROM aliases WHERE name = ?", name)[0]?.uid ?? name;
}

export function addAlias(database: Database, name: string, uid: string): void {
  if (name !== uid) database.run("INSERT OR IGNORE INTO aliases VALUES (?, ?)", name, uid);
}

/** The ids of the games that meet an SQL condition, in rising order. */
export function numbersWhere(database: Database, condition: string, ...values: SqlValue[]): Int32Array {
  const [{ ids }] = database.rows<{ ids: string }>(
    `SELECT json_group_array(id) AS ids FROM games WHERE ${condition}`,
    ...values,
  );
  return new Int32Array(JSON.parse(ids)).sort();
}

/** For a list that is given as JSON. */
export const AMONG = "IN (SELECT value FROM json_each(?))";

/** For a query of a table with a column `game`. */
export const NOT_IN_BIN = "game NOT IN (SELECT id FROM games WHERE deleted NOT NULL)";

/** 64 random bits. */
export function newUid(): string {
  return crypto.getRandomValues(new Uint8Array(8)).toHex();
}
