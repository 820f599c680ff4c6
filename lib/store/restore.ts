/** Adds a backup to the store. Whatever is there already is kept, so restoring twice adds nothing. */
import { DatabaseFailure, Failure, ignoringFailure } from "../failure.ts";
import { mergingSteps } from "../features/book/store/values.ts";
import { importNumbered } from "../features/collection/store/bin.ts";
import { correctGame } from "../features/collection/store/correction.ts";
import { fileGame, newcomerOf, type StoredRow } from "../features/collection/store/filing.ts";
import { storedTree } from "../features/collection/store/listing.ts";
import { writeInvitation } from "../features/friend/store/sharing.ts";
import type { Ledger } from "../features/game_store.ts";
import { type ReviewRow, writeReview } from "../features/review/store/kept.ts";
import { addStudy, appendEntries, baseOf, entriesAfter } from "../features/study/store/rows.ts";
import { rewind } from "../gomoku/game.ts";
import { mainGame } from "../gomoku/tree.ts";
import type { Database } from "../host/host.ts";
import { printable } from "../text.ts";
import { inBatches, type Step } from "./batches.ts";
import { addToTree, adoptPlay, playRow, storedGameOf } from "./plays.ts";
import { addAlias, numbersWhere, resolved, versionOf, writeNote } from "./schema.ts";

/** How much the store holds, of each thing that a player would count. */
export interface Holdings {
  readonly games: number;
  readonly studies: number;
  readonly edits: number;
  readonly puzzles: number;
  readonly reviews: number;
  readonly positions: number;
}

export function holdingsOf(database: Database): Holdings {
  return database.rows<Holdings>(
    `SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM plays WHERE NOT is_finished AND NOT is_open) AS games,
       (SELECT count(*) FROM studies WHERE is_edited) AS studies, (SELECT count(*) FROM edits) AS edits,
       (SELECT count(DISTINCT name) FROM notes WHERE kind IN ('puzzles', 'puzzle-results')) AS puzzles,
    (SELECT count(*) FROM reviews) AS reviews, (SELECT count(*) FROM book_values WHERE is_searched) AS positions`,
  )[0];
}

/** Under which uid each of the backup's games is in the store, where that is another. */
type Renamed = Map<string, string>;

/** What has been done to a game since it came: a new one is as the backup has it, and the later correction counts. */
function carryOver(database: Database, backup: Database, row: StoredRow, uid: string, isNew: boolean): void {
  const [own] = database.rows<StoredRow>("SELECT * FROM games WHERE uid = ?", uid);
  const [source] = backup.rows<{ name: string; time: number }>("SELECT * FROM imports WHERE id = ?", row.import);
  if (!own) return;
  if (isNew) {
    database.run(
      "UPDATE games SET import = ?, deleted = ? WHERE id = ?",
      source ? importNumbered(database, source.name, source.time) : null,
      row.deleted,
      own.id,
    );
  } else if (row.deleted === null) database.run("UPDATE games SET deleted = NULL WHERE id = ?", own.id);
  if ((row.corrected ?? 0) <= (own.corrected ?? 0)) return;
  const texts = { black: row.black ?? "", white: row.white ?? "", event: row.event ?? "", date: row.date ?? "" };
  try {
    correctGame(database, own.id, { ...texts, result: row.result ?? "none", rules: row.rules }, row.corrected!);
  } catch (error) {
    if (error instanceof DatabaseFailure) throw error;
    ignoringFailure(error);
  }
}

function gameStep(backup: Database, number: number, renamed: Renamed): Step {
  const [row] = backup.rows<StoredRow>("SELECT * FROM games WHERE id = ?", number);
  const [tree, play] = [storedTree(backup, number), playRow(backup, row.uid)];
  const newcomer = !play &&
    { ...newcomerOf(tree!, rewind(mainGame(tree!), row.moves), row), uid: row.uid, number, isRestored: true };
  const stored = play && storedGameOf(play);

  function add(database: Database): string {
    if (newcomer) return fileGame(database, newcomer).uid;
    const { saved, ended } = stored!;
    const writer = { ...play!, holder: "restore", number, date: row.date ?? undefined };
    const uid = adoptPlay(database, writer, ended && ended !== saved ? [ended, saved] : [saved]);
    if (tree) addToTree(database, playRow(database, uid)!.game, tree);
    return uid;
  }

  return (database) => {
    const isThere = (uid: string): boolean => numbersWhere(database, "uid = ?", uid).length > 0;
    const wasThere = isThere(row.uid);
    const uid = add(database);
    carryOver(database, backup, row, uid, !wasThere && uid === row.uid);
    return () => void (uid !== row.uid && renamed.set(row.uid, uid));
  };
}

type StudyRow = {
  readonly uid: string;
  readonly title: string;
  readonly changed: number;
  readonly place: string | null;
  readonly number: number | null;
  readonly renamed: number | null;
  readonly deleted: number | null;
};

function studyStep(backup: Database, row: StudyRow, renamed: Renamed): Step {
  const { uid: name, title, changed, place, number, deleted } = row;
  const [tree, entries] = [baseOf(backup, name)!, entriesAfter(backup, name).map(({ entry }) => entry)];
  return (database) => {
    const uid = renamed.get(name) ?? resolved(database, name);
    const isNew = addStudy(database, { uid, title, tree, changed });
    if (isNew) database.run("UPDATE OR IGNORE studies SET number = ? WHERE uid = ?", number, uid);
    database.run(
      "UPDATE studies SET title = ?1, renamed = ?2 WHERE uid = ?3 AND coalesce(renamed, 0) < ?2",
      title,
      row.renamed,
      uid,
    );
    if (appendEntries(database, uid, entries, changed) > 0) {
      database.run("UPDATE studies SET place = ? WHERE uid = ?", place, uid);
    }
    if (isNew || deleted === null) database.run("UPDATE studies SET deleted = ? WHERE uid = ?", deleted, uid);
  };
}

/** The owner's key and the other settings are the store's own, and stay. */
function smallSteps(backup: Database, renamed: Renamed): Step[] {
  const aliases = backup.rows<{ name: string; uid: string }>("SELECT * FROM aliases");
  const notes = backup.rows<{ kind: string; name: string; text: string }>("SELECT * FROM notes ORDER BY id");
  const invitations = backup.rows<{ game: string; text: string | null }>("SELECT * FROM invitations");
  return [
    ...aliases.map(({ name, uid }): Step => (database) => {
      const isOwn =
        database.rows("SELECT 1 FROM games WHERE uid = ?1 UNION SELECT 1 FROM studies WHERE uid = ?1", name).length > 0;
      if (!isOwn) addAlias(database, name, renamed.get(uid) ?? resolved(database, uid));
    }),
    ...notes.map(({ kind, name, text }): Step => (database) => writeNote(database, kind, name, text)),
    ...invitations.map(({ game, text }): Step => (database) => writeInvitation(database, game, text, "IGNORE")),
  ];
}

/** It throws a `DatabaseFailure` for a file that is no backup, before anything is added. */
export async function restore(ledger: Ledger, backup: Database, onProgress?: (share: number) => void): Promise<void> {
  if (versionOf(backup) === 0) throw new DatabaseFailure("damaged", `${printable(backup.path)} is empty.`);
  // It may be another store, which is in use.
  backup.execute("BEGIN");
  const games = backup.rows<{ id: number }>("SELECT id FROM games ORDER BY id");
  const studies = backup.rows<StudyRow>(
    "SELECT * FROM studies WHERE uid IN (SELECT study FROM edits) ORDER BY changed, rowid",
  );
  const renamed: Renamed = new Map();
  let done = 0;
  const options = { onPause: () => onProgress?.(done / (games.length + studies.length || 1)) };
  const run = (steps: Iterator<Step>): Promise<void> => inBatches(ledger, steps, options);
  await run(games.values().map(({ id }) => (done++, gameStep(backup, id, renamed))));
  await run(studies.values().map((row) => (done++, studyStep(backup, row, renamed))));
  await run(smallSteps(backup, renamed).values());
  await run(
    backup.rows<{ key: number }>("SELECT key FROM reviews").values().map(({ key }): Step => (database) =>
      writeReview(database, backup.rows<ReviewRow>("SELECT * FROM reviews WHERE key = ?", key)[0])
    ),
  );
  await run(mergingSteps(backup));
}

/** The same for a file that the user has named, which may be anything. */
export async function restoreFile(
  ledger: Ledger,
  name: string,
  open: () => Database,
  onProgress: (share: number) => void,
): Promise<void> {
  let backup: Database | undefined;
  try {
    await restore(ledger, backup = open(), onProgress);
  } catch (error) {
    if (
      !(error instanceof DatabaseFailure && error.fault === "damaged" && error.message.includes(backup?.path ?? ""))
    ) throw error;
    throw new Failure("outside", `${printable(name)} is not a backup of Fives, or is damaged.`, { code: "import" });
  } finally {
    backup?.close();
  }
}
