/** The rows of the games that are played in Fives, and what a save does to them. */
import { decisionsOf } from "../anitroc/game.ts";
import {
  addGame,
  fingerprintOf,
  list,
  listingOf,
  makeSearchable,
  storedTree,
  writeTree,
} from "../features/collection/store/listing.ts";
import { soleHuman } from "../features/game/model/game.ts";
import { recordOf } from "../features/game/model/record.ts";
import { isFinished, isUnplayed, type SavedGame, sortOf, type StoredGame } from "../features/game_store.ts";
import { formatMove } from "../gomoku/coordinates.ts";
import { historyOf } from "../gomoku/game.ts";
import { formatStep } from "../gomoku/opening/notation.ts";
import type { GameTree } from "../gomoku/tree.ts";
import { mergeTrees } from "../gomoku/tree_merge.ts";
import type { Database } from "../host/host.ts";
import { writeResult } from "./results.ts";
import { formatSavedGame, parseSavedGame } from "./saved_game.ts";

export interface PlayRow {
  readonly game: number;
  readonly uid: string;
  /** The uid of the game that this one split off from, or else its own. They have one result between them. */
  readonly origin: string;
  /** Names the visit that last took the game up. */
  readonly holder: string;
  readonly changed: number;
  readonly latest: string;
  readonly first: string | null;
}

export const PLAY_ROWS =
  "SELECT game, uid, origin, holder, changed, latest, first FROM plays JOIN games ON games.id = game";

/** A browser's tab may come back to a game that has no move yet. Only so many of those are kept. */
const MOST_UNPLAYED = 100;

export function playRow(database: Database, uid: string): PlayRow | undefined {
  return database.rows<PlayRow>(`${PLAY_ROWS} WHERE uid = ?`, uid)[0];
}

export function storedGameOf({ uid, latest, first }: PlayRow): StoredGame {
  const saved = parseSavedGame(latest);
  return { id: uid, saved, ended: first === null ? undefined : first === latest ? saved : parseSavedGame(first) };
}

/** The day, by the user's clock. */
export function dayOf(time: number): string {
  return new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 10);
}

/** Every decision in a game, each followed by a space, so that a game's begins with that of any earlier stage of it. */
export function courseOf({ kind, state }: SavedGame): string {
  const words = kind === "anitroc"
    ? decisionsOf(state.game).map(({ before, rerolled }) => `${before.dice}:${rerolled}`)
    : [
      ...state.opening?.history.map(formatStep) ?? [],
      ...historyOf(state.cursor.game).slice(state.opening?.game.moves.length).map(formatMove),
      ...state.ending ? [`${state.ending.result}:${state.ending.reason}`] : [],
    ];
  return words.map((word) => `${word} `).join("");
}

/** Who is saving which game. */
export interface Writer extends Pick<PlayRow, "uid" | "holder"> {
  /** The rest are for a game that comes from another store. */
  readonly origin?: string;
  /** Its number there, which it keeps if that is free. */
  readonly number?: number;
  readonly changed?: number;
  readonly date?: string;
}

/** Adds a line of play, or another record's notes, to a finished game of Gomoku. */
export function addToTree(database: Database, game: number, tree: GameTree): void {
  const stored = storedTree(database, game)!;
  const { root } = mergeTrees(stored, tree);
  if (root !== stored.root) writeTree(database, game, { ...stored, root });
}

/** Drops that of a holder, or else all but the latest. One that is shared stays. */
export function dropUnplayed(database: Database, holder?: string): void {
  const rows = database.rows<{ game: number }>(
    `SELECT game FROM plays JOIN games ON games.id = game WHERE is_finished = 0 AND is_open = 0 AND holder = coalesce(?, holder)
       AND uid NOT IN (SELECT game FROM invitations WHERE text NOT NULL) ORDER BY changed DESC LIMIT -1 OFFSET ?`,
    ...[holder ?? null, holder ? 0 : MOST_UNPLAYED],
  );
  for (const { game } of rows) {
    database.run("DELETE FROM plays WHERE game = ?", game);
    database.run("DELETE FROM games WHERE id = ?", game);
  }
}

/** The first ending goes into the scores and the collection. What is played after it becomes a variation. */
function write(database: Database, writer: Writer, saved: SavedGame, row: PlayRow | undefined): void {
  const game = row?.game ?? addGame(database, writer.uid, writer.number);
  const origin = row?.origin ?? writer.origin ?? writer.uid;
  const [text, isOver] = [formatSavedGame(saved), isFinished(saved)];
  const first = row?.first ?? (isOver ? text : null);
  // Lists go by this, so it rises even within a millisecond, and when the clock is put back.
  const [{ next }] = database.rows<{ next: number }>("SELECT coalesce(max(changed), 0) + 1 AS next FROM plays");
  const changed = writer.changed ?? Math.max(next, Date.now());
  const isOpen = !isOver && (first !== null || !isUnplayed(saved));
  database.run(
    "INSERT OR REPLACE INTO plays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    ...[game, origin, writer.holder, sortOf(saved), changed, Number(isOpen), Number(first !== null), text, first],
  );
  // A game that is played on comes out of the bin.
  if (writer.changed === undefined) {
    database.run("UPDATE games SET deleted = NULL WHERE id = ? AND deleted NOT NULL", game);
  }
  if (!row && saved.kind === "gomoku") makeSearchable(database, game, recordOf(saved.state));
  if (first === null) return row || isOpen ? undefined : dropUnplayed(database);
  if (!row?.first) writeResult(database, { origin, game, ended: changed }, saved);
  if (saved.kind !== "gomoku") return;
  const record = recordOf(saved.state);
  if (row?.first) return addToTree(database, game, record);
  const tree = { ...record, header: { ...record.header, date: writer.date ?? dayOf(changed) } };
  list(database, game, listingOf(tree, saved.state.cursor.game));
  database.run("UPDATE games SET own = ? WHERE id = ?", soleHuman(saved.state) ?? null, game);
}

/** A game that has gone on since it was read stays with whoever is playing it. */
export function claimPlay(database: Database, { uid, holder }: Writer, saved: SavedGame): void {
  const row = playRow(database, uid);
  if (row && (row.latest === formatSavedGame(saved) || courseOf(parseSavedGame(row.latest)) === courseOf(saved))) {
    database.run("UPDATE plays SET holder = ? WHERE game = ?", holder, row.game);
  }
}

/** A save that has nothing new is dropped if the game has been taken over, and one that differs is a game of its own. */
export function savePlay(database: Database, writer: Writer, saved: SavedGame): void {
  const row = playRow(database, writer.uid);
  if (!row || row.holder === writer.holder) return write(database, writer, saved, row);
  const branch = { ...writer, uid: fingerprintOf(writer.uid + writer.holder).toString(36), origin: row.origin };
  if (playRow(database, branch.uid)) return savePlay(database, branch, saved);
  const [own, stored] = [courseOf(saved), courseOf(parseSavedGame(row.latest))];
  if (stored.startsWith(own)) return;
  const isInPlace = own.startsWith(stored) || (row.first && saved.kind === "gomoku");
  write(database, isInPlace ? writer : branch, saved, isInPlace ? row : undefined);
}

/**
 * Takes in a game from another store, given as the states that it went through, and gives its uid here. It adds only
 * what is new, so a second time changes nothing.
 */
export function adoptPlay(database: Database, writer: Writer, states: readonly SavedGame[]): string {
  const { uid, origin = uid, changed = 0 } = writer;
  const row = playRow(database, uid);
  const own = courseOf(states[0]);
  const stored = row ? courseOf(parseSavedGame(row.first ?? row.latest)) : "";
  if (!own.startsWith(stored) && !stored.startsWith(own)) {
    return adoptPlay(database, { ...writer, uid: `${uid}x${fingerprintOf(own).toString(36)}`, origin }, states);
  }
  const isNewer = !row || own.length > stored.length || (own === stored && changed > row.changed);
  for (const saved of states) {
    if (isNewer) write(database, writer, saved, playRow(database, uid));
    else if (row.first && saved.kind === "gomoku") addToTree(database, row.game, recordOf(saved.state));
  }
  return uid;
}
