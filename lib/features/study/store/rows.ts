/** The rows of a study. A game and its study have one uid, and the study begins with whatever the game holds now. */
import { treeAt } from "../../../gomoku/cursor.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import type { GameTree } from "../../../gomoku/tree.ts";
import { digestOf } from "../../../host/digest.ts";
import type { Database } from "../../../host/host.ts";
import { readRecord } from "../../../records/read.ts";
import { type Library, libraryBehind } from "../../../records/renlib/library.ts";
import { parseSavedGame } from "../../../store/saved_game.ts";
import { settingOf, writeSetting } from "../../../store/schema.ts";
import { formatTree, parseTree } from "../../../store/tree_text.ts";
import { storedTree } from "../../collection/store/listing.ts";
import { recordOf } from "../../game/model/record.ts";
import { chaptersAfter, type Entry, type Journal, journalOf, standingEdits } from "../model/journal.ts";
import { gistOf, UNTITLED } from "../model/naming.ts";
import { formatEntry, parseEntry } from "./entries.ts";

/** The name by which a tree finds its study. `text` is the tree as it is stored. */
export function digestName(text: string): string {
  return digestOf(text).toHex();
}

/** A large library is kept as its file, beside a tree that has only its rules. */
function storedFormOf(tree: GameTree): { readonly text: string; readonly library?: Library } {
  const library = libraryBehind(tree);
  const text = formatTree(library ? { ...tree, root: { children: [], comment: library.encoding } } : tree);
  return { text, library };
}

/** The name by which a tree that is opened again finds its study. */
export function nameOfTree(tree: GameTree): string {
  const { text, library } = storedFormOf(tree);
  return digestName(library ? text + digestOf(library.bytes).toHex() : text);
}

function studyTree(database: Database, uid: string): GameTree | undefined {
  const query = "SELECT text, library FROM study_trees WHERE study = ?";
  const [row] = database.rows<{ text: string; library: Uint8Array | null }>(query, uid);
  const tree = row && parseTree(row.text);
  if (!row?.library) return tree;
  return readRecord(row.library, { name: ".lib", encoding: tree.root.comment, overrides: tree.start.settings }).tree;
}

/** Changes whenever `baseOf` does. It is null for a study that is no game's. */
export function revisionOf(database: Database, uid: string): string | null {
  return database.rows<{ revision: string }>(
    `SELECT coalesce('tree ' || revision, 'play ' || changed) AS revision FROM games
     LEFT JOIN game_trees ON game_trees.game = id LEFT JOIN plays ON plays.game = id WHERE uid = ?`,
    uid,
  )[0]?.revision ?? null;
}

/** The tree that the log's edits are made on. */
export function baseOf(database: Database, uid: string): GameTree | undefined {
  const [game] = database.rows<{ id: number; latest: string | null }>(
    "SELECT id, latest FROM games LEFT JOIN plays ON game = id WHERE uid = ?",
    uid,
  );
  if (!game) return studyTree(database, uid);
  const tree = storedTree(database, game.id);
  const saved = tree ? undefined : parseSavedGame(game.latest!);
  return saved?.kind === "gomoku" ? recordOf(saved.state) : tree;
}

/** Those after a place in the log, each with its own place. */
export function entriesAfter(database: Database, uid: string, after = 0): { place: number; entry: Entry }[] {
  return database.rows<{ id: number; uid: string; text: string }>(
    "SELECT id, uid, text FROM edits WHERE study = ? AND id > ? ORDER BY id",
    ...[uid, after],
  ).map(({ id, uid, text }) => ({ place: id, entry: parseEntry(uid, text) }));
}

export function isStudied(database: Database, uid: string): boolean {
  return database.rows("SELECT 1 FROM studies WHERE uid = ? AND is_edited", uid).length > 0;
}

/** The first chapter of a study that exists, or a game, with all that has been written in it. */
export function editedTree(database: Database, uid: string): GameTree {
  const [first] = chaptersAfter(storedJournal(database, uid)).chapters.values();
  return treeAt(first);
}

export function storedJournal(database: Database, uid: string): Journal {
  return journalOf({ tree: baseOf(database, uid)!, entries: entriesAfter(database, uid).map(({ entry }) => entry) });
}

/** Neither it nor its game is in the bin. */
export const STUDY_IS_LIVE =
  "studies.deleted IS NULL AND studies.uid NOT IN (SELECT uid FROM games WHERE deleted NOT NULL)";

/** After so many edits a study's name no longer follows its moves. */
const EDITS_FOR_GIST = 12;

/** It gets its number with its first edit. No other ever has that, even once it has been removed. */
function noteEdit(database: Database, uid: string): void {
  const [row] = database.rows<Settings & { number: number | null; title: string; edits: number }>(
    `SELECT number, title, height AS rows, width AS columns, win, rules,
    (SELECT count(*) FROM (SELECT 1 FROM edits WHERE study = ?1 LIMIT ${
      EDITS_FOR_GIST + 1
    })) AS edits FROM studies WHERE uid = ?1`,
    uid,
  );
  const [{ last }] = database.rows<{ last: number | null }>("SELECT max(number) AS last FROM studies");
  const number = row.number ?? Math.max(last ?? 0, Number(settingOf(database, "study number") ?? 0)) + 1;
  if (row.number === null) writeSetting(database, "study number", `${number}`);
  const isYoung = row.title === UNTITLED && (row.number === null || row.edits <= EDITS_FOR_GIST);
  const { rows, columns, win, rules } = row;
  const gist = isYoung &&
    gistOf(
      { rows, columns, win, rules },
      standingEdits(entriesAfter(database, uid).map(({ entry }) => entry)).map(({ edit }) => edit),
    );
  database.run(
    "UPDATE studies SET number = ?, gist = coalesce(?, gist), is_indexed = 0, deleted = NULL WHERE uid = ?",
    number,
    gist || null,
    uid,
  );
}

export interface StudyCard {
  readonly uid: string;
  readonly title: string;
  readonly tree: GameTree;
  readonly changed: number;
}

/** Does nothing if the study is there. It gives whether it was not. */
export function addStudy(database: Database, { uid, title, tree, changed }: StudyCard, text?: string): boolean {
  if (database.rows("SELECT 1 FROM studies WHERE uid = ?", uid).length > 0) return false;
  const { rows, columns, win, rules } = tree.start.settings;
  database.run(
    "INSERT INTO studies (uid, title, height, width, win, rules, is_offline_only, is_edited, changed) VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?)",
    ...[
      uid,
      title.replaceAll("\0", ""),
      rows,
      columns,
      win,
      rules,
      Number(tree.header.isOfflineOnly ?? false),
      changed,
    ],
  );
  // A game that has no move yet may be dropped.
  if (!revisionOf(database, uid)?.startsWith("tree")) {
    const form = text === undefined ? storedFormOf(tree) : { text };
    database.run("INSERT INTO study_trees VALUES (?, ?, ?)", uid, form.text, form.library?.bytes ?? null);
  }
  return true;
}

/** Adds those that the log lacks, and gives how many they were. */
export function appendEntries(database: Database, uid: string, entries: readonly Entry[], changed: number): number {
  const insert = "INSERT OR IGNORE INTO edits (study, uid, text) VALUES (?, ?, ?) RETURNING id";
  const added = entries.filter((entry) => database.rows(insert, uid, entry.id, formatEntry(entry)).length > 0);
  if (added.length === 0) return 0;
  const isEdited = added.every((entry) => "edit" in entry) ||
    standingEdits(entriesAfter(database, uid).map(({ entry }) => entry)).length > 0;
  // Without a place, a study whose program was killed opens at its last edit.
  database.run(
    "UPDATE studies SET is_edited = ?, changed = max(changed, ?), place = NULL WHERE uid = ?",
    ...[Number(isEdited), changed, uid],
  );
  noteEdit(database, uid);
  return added.length;
}
