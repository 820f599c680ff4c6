/** Adds a backup to the store. Whatever is there already is kept, so restoring twice adds nothing. */
import { DatabaseFailure } from "../failure.ts";
import { fileGame, newcomerOf } from "../features/collection/store/filing.ts";
import { type GameRow, storedTree } from "../features/collection/store/listing.ts";
import { writeInvitation } from "../features/friend/store/sharing.ts";
import type { Ledger } from "../features/game_store.ts";
import { addStudy, appendEntries, baseOf, entriesAfter } from "../features/study/store/rows.ts";
import { rewind } from "../gomoku/game.ts";
import { mainGame } from "../gomoku/tree.ts";
import type { Database } from "../host/host.ts";
import { printable } from "../text.ts";
import { inBatches, type Step } from "./batches.ts";
import { addToTree, adoptPlay, playRow, storedGameOf } from "./plays.ts";
import { addAlias, resolved, versionOf, writeNote } from "./schema.ts";

/** How much the store holds, of each thing that a player would count. */
export interface Holdings {
  readonly games: number;
  readonly studies: number;
  readonly edits: number;
  readonly puzzles: number;
}

export function holdingsOf(database: Database): Holdings {
  return database.rows<Holdings>(
    `SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM plays WHERE NOT is_finished AND NOT is_open) AS games,
       (SELECT count(*) FROM studies WHERE is_edited) AS studies, (SELECT count(*) FROM edits) AS edits,
       (SELECT count(DISTINCT name) FROM notes WHERE kind IN ('puzzles', 'puzzle-results')) AS puzzles`,
  )[0];
}

/** Under which uid each of the backup's games is in the store, where that is another. */
type Renamed = Map<string, string>;

function gameStep(backup: Database, number: number, renamed: Renamed): Step {
  const [row] = backup.rows<GameRow & { uid: string }>("SELECT * FROM games WHERE id = ?", number);
  const [tree, play] = [storedTree(backup, number), playRow(backup, row.uid)];
  const noting = (uid: string) => (): void => void (uid !== row.uid && renamed.set(row.uid, uid));
  if (!play) {
    const newcomer = { ...newcomerOf(tree!, rewind(mainGame(tree!), row.moves), row), uid: row.uid, number };
    return (database) => noting(fileGame(database, newcomer).uid);
  }
  const { saved, ended } = storedGameOf(play);
  const writer = { ...play, holder: "restore", number, date: row.date ?? undefined };
  return (database) => {
    const uid = adoptPlay(database, writer, ended && ended !== saved ? [ended, saved] : [saved]);
    if (tree) addToTree(database, playRow(database, uid)!.game, tree);
    return noting(uid);
  };
}

type StudyRow = {
  readonly uid: string;
  readonly title: string;
  readonly changed: number;
  readonly place: string | null;
};

function studyStep(backup: Database, { uid: name, title, changed, place }: StudyRow, renamed: Renamed): Step {
  const [tree, entries] = [baseOf(backup, name)!, entriesAfter(backup, name).map(({ entry }) => entry)];
  return (database) => {
    const uid = renamed.get(name) ?? resolved(database, name);
    addStudy(database, { uid, title, tree, changed });
    if (appendEntries(database, uid, entries, changed) > 0) {
      database.run("UPDATE studies SET place = ? WHERE uid = ?", place, uid);
    }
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
  const run = (steps: Iterator<Step>): Promise<void> => inBatches((work) => ledger.transact(work), steps, options);
  await run(games.values().map(({ id }) => (done++, gameStep(backup, id, renamed))));
  await run(studies.values().map((row) => (done++, studyStep(backup, row, renamed))));
  await run(smallSteps(backup, renamed).values());
}
