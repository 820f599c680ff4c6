/** Deleting marks a row, and only emptying the bin removes it. An import is taken back by deleting its games. */
import type { Database } from "../../../host/host.ts";
import { nextTurn } from "../../../turns.ts";
import { inBatches, type Step } from "../../../store/batches.ts";
import { AMONG } from "../../../store/schema.ts";
import type { Ledger } from "../../game_store.ts";
import { removeFromPack } from "./position_index.ts";

export interface ListedImport {
  readonly id: number;
  readonly name: string;
  readonly time: number;
  readonly games: number;
  /** Of those, how many are in the bin. */
  readonly deleted: number;
}

export interface BinCount {
  readonly games: number;
  readonly studies: number;
}

/** So many rows change in one transaction. */
const AT_A_TIME = 500;

/** It is added if it is not there. */
export function importNumbered(database: Database, name: string, time: number): number {
  const [known] = database.rows<{ id: number }>("SELECT id FROM imports WHERE name = ? AND time = ?", name, time);
  return known?.id ?? database.run("INSERT INTO imports (name, time) VALUES (?, ?)", name, time);
}

/** Those that still have a game, the latest first. */
export function importsOf(database: Database): ListedImport[] {
  return database.rows(
    `SELECT imports.*, count(*) AS games, count(deleted) AS deleted FROM games JOIN imports ON imports.id = import
    WHERE import NOT NULL GROUP BY import ORDER BY import DESC`,
  );
}

function* inLots(numbers: readonly number[]): Generator<string> {
  for (let first = 0; first < numbers.length; first += AT_A_TIME) yield `[${numbers.slice(first, first + AT_A_TIME)}]`;
}

/** Moves games or studies, by their numbers, into the bin or out of it. */
export function setDeleted(
  ledger: Ledger,
  table: keyof BinCount,
  numbers: readonly number[],
  isDeleted: boolean,
): Promise<void> {
  const change = `UPDATE ${table} SET deleted = ? WHERE ${table === "games" ? "id" : "number"} ${AMONG}`;
  const time = isDeleted ? Date.now() : null;
  return inBatches(ledger, inLots(numbers).map((lot): Step => (database) => void database.run(change, time, lot)));
}

export function binCount(database: Database): BinCount {
  const count = (table: string): string => `(SELECT count(*) FROM ${table} WHERE deleted NOT NULL) AS ${table}`;
  return database.rows<BinCount>(`SELECT ${count("games")}, ${count("studies")}`)[0];
}

function removeStudies(database: Database, uids: string): void {
  const columns = { edits: "study", study_trees: "study", study_notes: "study", studies: "uid" };
  for (const [table, column] of Object.entries(columns)) {
    database.run(`DELETE FROM ${table} WHERE ${column} ${AMONG}`, uids);
  }
}

/** The games of one pack of positions go together, with their studies, results and reviews. */
function removeGames(database: Database, pack: number | null): void {
  const rows = database.rows<{ id: number; uid: string; review: number | null }>(
    `SELECT id, uid, review FROM games WHERE deleted NOT NULL AND pack IS ? ${
      pack === null ? `LIMIT ${AT_A_TIME}` : ""
    }`,
    pack,
  );
  const [ids, uids, reviews] = (["id", "uid", "review"] as const).map((name) =>
    JSON.stringify(rows.map((row) => row[name]))
  );
  if (pack !== null) removeFromPack(database, pack, new Set(rows.map(({ id }) => id)));
  for (const table of ["fresh_positions", "game_trees", "plays", "results"]) {
    database.run(`DELETE FROM ${table} WHERE game ${AMONG}`, ids);
  }
  removeStudies(database, uids);
  database.run(`DELETE FROM aliases WHERE uid ${AMONG}`, uids);
  database.run(`UPDATE invitations SET text = NULL WHERE game ${AMONG}`, uids);
  database.run(`DELETE FROM games WHERE id ${AMONG}`, ids);
  database.run(
    `DELETE FROM reviews WHERE key ${AMONG} AND NOT EXISTS (SELECT 1 FROM games WHERE review = reviews.key)`,
    reviews,
  );
}

/** Gives what it held. */
export async function emptyBin(ledger: Ledger): Promise<BinCount> {
  const count = binCount(ledger.database);
  const next = (database: Database): boolean => {
    const [game] = database.rows<{ pack: number | null }>("SELECT pack FROM games WHERE deleted NOT NULL LIMIT 1");
    const [study] = game
      ? []
      : database.rows<{ uid: string }>("SELECT uid FROM studies WHERE deleted NOT NULL LIMIT 1");
    if (game) removeGames(database, game.pack);
    else if (study) removeStudies(database, JSON.stringify([study.uid]));
    return Boolean(game || study);
  };
  while (await ledger.transact(next)) await nextTurn();
  return count;
}
