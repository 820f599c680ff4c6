/** The store: everything that a player makes, in one database. docs/store.md describes it. */
import { Failure } from "../failure.ts";
import type { Book } from "../features/book/model/book.ts";
import type { Collection } from "../features/collection/model/collection.ts";
import type { GomokuPlay } from "../features/game/model/game.ts";
import {
  type Autosave,
  type GameSort,
  type GameStore,
  isFinished,
  isUnplayed,
  type NoteKind,
  type ResumedGame,
  type SavedGame,
  sortOf,
  type StoredGame,
} from "../features/game_store.ts";
import type { Folder, Host } from "../host/host.ts";
import { Fields } from "../records/save/fields.ts";
import { FolderLedger } from "./ledger.ts";
import { claimPlay, dropUnplayed, PLAY_ROWS, type PlayRow, playRow, savePlay, storedGameOf } from "./plays.ts";
import { parseSavedGame } from "./saved_game.ts";
import { newUid, NOT_IN_BIN, resolved, settingOf, writeNote, writeSetting } from "./schema.ts";

const SORTS: readonly GameSort[] = ["gomoku", "solo", "duel"];
const COPY_CHECK_MS = 60_000;
const ROWS_AT_A_TIME = 25;
const OLD_ENTRY = /^(games|finished|puzzles?(-.+)?|missed-wins|tutorial|notes|invitations|stud.+|collection\.sqlite)$/;

/** Whether an earlier release has left anything in the folder. */
export function hasOldStore(folder: Folder): boolean {
  return folder.list().some(({ name }) => OLD_ENTRY.test(name));
}

export class Store implements GameStore {
  readonly ledger: FolderLedger;
  private copying: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly host: Host, folder: Folder) {
    this.ledger = new FolderLedger(folder);
    this.warn = (text) => host.err(`${text}\n`);
  }

  /** The user's store. The first time, it takes in all that an earlier release has left. */
  static async open(host: Host, onProgress?: (share: number) => void): Promise<Store> {
    const store = new Store(host, await host.openFolder());
    const { ledger } = store;
    await ledger.open();
    try {
      const isDue = !ledger.ruin && settingOf(ledger.database, "migration") !== "done" && hasOldStore(ledger.folder);
      if (isDue) await (await import("./migration/migration.ts")).migrate(ledger, onProgress);
    } catch (error) {
      ledger.tell(`Your earlier games are not all here yet, but are safe. ${ledger.noteFailure(error).message}`);
    }
    // A server, or a terminal whose window is closed, never gets to `close`.
    store.copying = setInterval(async () => (await import("./copy.ts")).renewCopy(ledger, host), COPY_CHECK_MS);
    return store;
  }

  get warn(): (text: string) => void {
    return this.ledger.warn;
  }

  set warn(listener: (text: string) => void) {
    this.ledger.warn = listener;
  }

  /** For a command that has nothing to do without the store. It throws a `Failure` that says why there is none. */
  require(access: "read" | "write"): this {
    const { isOnFile, ruin, unreadable, folder: { path, refusal } } = this.ledger;
    if (!isOnFile && (ruin ?? unreadable)) throw ruin ?? unreadable;
    if (refusal && (access === "write" || path === "")) throw new Failure("outside", `${refusal}.`);
    return this;
  }

  /** Says so if anything is left unsaved, and renews the store's copy of itself if that is due. */
  async close(): Promise<void> {
    const { ledger, host } = this;
    clearInterval(this.copying);
    const loss = await ledger.settle();
    if (loss) host.err(`${loss}\n`);
    else if (ledger.hasWritten) await (await import("./copy.ts")).renewCopy(ledger);
    ledger.close();
  }

  unfinished(offset = 0): IteratorObject<StoredGame> {
    return this.games("is_finished = 0 AND is_open = 1", offset, ({ saved, ended }) => !ended && !isUnplayed(saved));
  }

  finished(offset = 0): IteratorObject<StoredGame> {
    return this.games("+is_finished = 1", offset, ({ ended }) => ended !== undefined);
  }

  latest(sorts = SORTS): StoredGame | undefined {
    const among = `sort IN (${sorts.map((sort) => `'${sort}'`)})`;
    const first = (stage: string, isSo: (saved: SavedGame) => boolean): StoredGame | undefined =>
      this.games(`${stage} AND ${among}`, 0, ({ saved }) => sorts.includes(sortOf(saved)) && isSo(saved), 1).next()
        .value;
    return first("is_finished IN (0, 1) AND is_open = 1", (saved) => !isFinished(saved) && !isUnplayed(saved)) ??
      first("+is_open = 0", () => true);
  }

  latestResults(count: number): GomokuPlay[] {
    const latest =
      `SELECT first FROM results JOIN plays USING (game) WHERE results.sort = 'gomoku' AND ${NOT_IN_BIN} ORDER BY ended DESC`;
    return this.ledger.read((database) =>
      database.rows<{ first: string }>(`${latest} LIMIT ?`, count)
        .map(({ first }) => parseSavedGame(first).state as GomokuPlay)
    ) ?? [];
  }

  find(id: string): StoredGame | undefined {
    const stored = this.ledger.read((database) => {
      const row = playRow(database, resolved(database, id));
      return row && storedGameOf(row);
    });
    const waiting = this.ledger.waiting<StoredGame>(`game ${id} `).map(({ saved }) => saved);
    return waiting.length === 0
      ? stored
      : { id, saved: waiting.at(-1)!, ended: stored?.ended ?? waiting.find(isFinished) };
  }

  begin(saved: SavedGame): Autosave {
    const autosave = this.autosave(newUid(), newUid());
    autosave.save(saved);
    return autosave;
  }

  resume({ id, saved }: StoredGame): ResumedGame {
    const holder = newUid();
    const latest = this.find(id)?.saved ?? saved;
    this.ledger.keep(`holder ${id} ${holder}`, holder, (database) => claimPlay(database, { uid: id, holder }, latest));
    return { saved: latest, autosave: this.autosave(id, holder, latest) };
  }

  notes<Note>(kind: NoteKind, read: (fields: Fields) => Note): Map<string, Note> {
    type Row = { readonly name: string; readonly text: string };
    const query = "SELECT name, text FROM notes WHERE kind = ? ORDER BY id DESC";
    const stored = this.ledger.read((database) => database.rows<Row>(query, kind)) ?? [];
    const notes = new Map<string, Note>();
    for (const { name, text } of [...this.ledger.waiting<Row>(`note ${kind} `).reverse(), ...stored]) {
      try {
        notes.set(name, read(new Fields(JSON.parse(text), "A note")));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        this.ledger.tell(`The store's note ${kind}/${name} cannot be used. ${error.message}`);
      }
    }
    return notes;
  }

  addNote(kind: NoteKind, name: string, fields = {}): void {
    const [key, text] = [`note ${kind} ${name} `, JSON.stringify(fields)];
    if (this.ledger.waiting(key).length > 0) return;
    this.ledger.keep(key, { name, text }, (database) => writeNote(database, kind, name, text));
  }

  setting(name: string): string | undefined {
    return this.ledger.waiting<string>(`setting ${name} `)[0] ??
      this.ledger.read((database) => settingOf(database, name));
  }

  remember(name: string, value: string): void {
    this.ledger.keep(`setting ${name} `, value, (database) => writeSetting(database, name, value));
  }

  isFirstTime(topic: string): boolean {
    if (this.notes("notes", () => true).has(topic)) return false;
    this.addNote("notes", topic);
    return true;
  }

  async collection(): Promise<Collection> {
    return new (await import("../features/collection/store/collection.ts")).StoredCollection(this.ledger, this.host);
  }

  async book(isOnline?: boolean): Promise<Book> {
    return new (await import("../features/book/store/book.ts")).StoredBook(this.ledger, this.host, isOnline);
  }

  private autosave(id: string, holder: string, last?: SavedGame): Autosave {
    const { ledger } = this;
    /** A save that waits gives way to the next, but not if it holds an ending or a line that is then taken back. */
    let stage = 0;
    return {
      id,
      save(saved) {
        last = saved;
        const key = `game ${id} ${holder} ${stage}`;
        if (stage > 0 || isFinished(saved)) stage++;
        ledger.keep(key, { id, saved }, (database) => savePlay(database, { uid: id, holder }, saved));
      },
      close() {
        if (!last || !isUnplayed(last) || isFinished(last) || stage > 0) return;
        ledger.keep(`game ${id} ${holder} 0`, { id, saved: last }, (database) => dropUnplayed(database, holder));
      },
      isTakenOver: () =>
        ledger.waiting(`holder ${id} ${holder}`).length === 0 &&
        (ledger.read((database) => playRow(database, id))?.holder ?? holder) !== holder,
    };
  }

  /** The games that wait to be saved come first. */
  private *games(
    condition: string,
    offset: number,
    isWanted: (game: StoredGame) => boolean,
    limit = ROWS_AT_A_TIME,
  ): Generator<StoredGame, undefined> {
    const waiting = new Set(this.ledger.waiting<StoredGame>("game ").map(({ id }) => id).reverse());
    if (offset === 0) yield* Array.from(waiting, (id) => this.find(id)!).filter(isWanted);
    const page = `SELECT game FROM plays WHERE ${condition} AND ${NOT_IN_BIN} ORDER BY changed DESC LIMIT ? OFFSET ?`;
    for (;; offset += limit) {
      const query = `${PLAY_ROWS} WHERE game IN (${page}) ORDER BY changed DESC`;
      const rows = this.ledger.read((database) => database.rows<PlayRow>(query, limit, offset)) ?? [];
      for (const row of rows) {
        const game = waiting.has(row.uid) ? undefined : this.ledger.read(() => storedGameOf(row));
        if (game) yield game;
      }
      if (rows.length < limit) return;
    }
  }
}
