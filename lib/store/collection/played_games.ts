/** Keeps the collection in step with the finished games. Play never waits for this, nor fails by it. */
import type { Database } from "../../host/host.ts";
import type { SavedGame } from "../../play/game_store.ts";
import { recordOf } from "../../play/gomoku/game_record.ts";
import { digestOf, fileGames, type Newcomer, newcomerOf, removeIfUnclaimed } from "./filing.ts";

export interface FinishedFile {
  readonly id: string;
  readonly date?: string;
  readonly text: string;
  open(): SavedGame | undefined;
}

interface Known {
  readonly id: string;
  readonly stamp: Uint8Array;
  readonly game: number | null;
}

function newcomerFrom(saved: SavedGame, date?: string): Newcomer | undefined {
  if (saved.kind !== "gomoku") return undefined;
  const tree = recordOf(saved.state);
  return newcomerOf({ tree: { ...tree, header: { ...tree.header, date } }, game: saved.state.cursor.game }, "played");
}

/** `list` gives the files, the oldest first. Only those that have changed are opened. */
export function joinFinishedGames(database: Database, list: () => readonly FinishedFile[]): void {
  const changes = () => {
    const known = new Map(database.rows<Known>("SELECT * FROM played").map((row) => [row.id, row]));
    const fresh = list().map((file) => ({ ...file, stamp: digestOf(file.text) })).filter(({ id, stamp }) =>
      !(known.get(id)?.stamp.join() === stamp.join() && known.delete(id))
    );
    return { fresh, stale: [...known.values()] };
  };
  if (Object.values(changes()).every(({ length }) => length === 0)) return;
  database.transaction("write", () => {
    // Another running copy may have done the work, or finished a game, while this one waited for the lock.
    const { fresh, stale } = changes();
    for (const { id } of stale) database.run("DELETE FROM played WHERE id = ?", id);
    // A file that cannot be read now is tried again next time.
    const opened = fresh.flatMap((file) => {
      const saved = file.open();
      return saved ? [{ ...file, newcomer: newcomerFrom(saved, file.date) }] : [];
    });
    const games = fileGames(database, opened.flatMap(({ newcomer }) => newcomer ?? [])).ids.values();
    for (const { id, stamp, newcomer } of opened) {
      database.run("INSERT INTO played VALUES (?, ?, ?)", id, stamp, newcomer ? games.next().value! : null);
    }
    for (const { game } of stale) if (game !== null) removeIfUnclaimed(database, game);
  });
}
