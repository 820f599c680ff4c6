/** The stored studies, as a front end finds and keeps them. */
import { Failure } from "../../../failure.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import type { GameTree } from "../../../gomoku/tree.ts";
import type { Database } from "../../../host/host.ts";
import { Fields } from "../../../records/save/fields.ts";
import { dayOf } from "../../../store/plays.ts";
import { newUid, resolved } from "../../../store/schema.ts";
import { printable } from "../../../text.ts";
import { gameTitle, type ListedGame } from "../../collection/model/collection.ts";
import type { GameStore, Ledger } from "../../game_store.ts";
import type { StudyPlace } from "../model/edits.ts";
import type { Contents, Entry } from "../model/journal.ts";
import { studyName, type StudyNaming, UNTITLED } from "../model/naming.ts";
import type { KeptStudy, ListedStudy, StudyOptions } from "../model/session.ts";
import { parsePlace, placeFields } from "./entries.ts";
import {
  addStudy,
  appendEntries,
  baseOf,
  entriesAfter,
  nameOfTree,
  revisionOf,
  STUDY_IS_LIVE,
  type StudyCard,
} from "./rows.ts";

/** So many studies are kept for their addresses' sake, though they were only looked at. */
const MOST_UNEDITED = 100;
const LONGEST_NAME = 200;
/** Of those, so many may be large libraries. */
const MOST_UNEDITED_LIBRARIES = 2;

type Card = Omit<StudyCard, "changed">;

/** Lists go by this, so it rises even within a millisecond. */
function nextTime(database: Database): number {
  const latest = (isEdited: number): string =>
    `coalesce((SELECT max(changed) FROM studies WHERE is_edited = ${isEdited}), 0)`;
  return Math.max(
    Date.now(),
    database.rows<{ last: number }>(`SELECT max(${latest(0)}, ${latest(1)}) AS last`)[0].last + 1,
  );
}

function dropUnedited(database: Database): void {
  const rows = database.rows<{ uid: string; isLibrary: number }>(
    `SELECT uid, (SELECT typeof(library) = 'blob' FROM study_trees WHERE study = uid) AS isLibrary FROM studies
     WHERE is_edited = 0 AND NOT EXISTS (SELECT 1 FROM edits WHERE study = studies.uid) ORDER BY changed DESC`,
  );
  const libraries = rows.filter(({ isLibrary }) => isLibrary);
  for (const { uid } of [...rows.slice(MOST_UNEDITED), ...libraries.slice(MOST_UNEDITED_LIBRARIES)]) {
    database.run("DELETE FROM studies WHERE uid = ?", uid);
    database.run("DELETE FROM study_trees WHERE study = ?", uid);
  }
}

class StoredStudy implements KeptStudy {
  readonly id: string;
  readonly title: string;
  private contents: Contents;
  private readonly committed: Entry[] = [];
  private lastPlace = 0;
  private isEdited = false;

  /** `revision` is that of the card's tree. */
  constructor(
    private readonly ledger: Ledger,
    private readonly card: Card,
    private revision: string | null,
    readonly place?: StudyPlace,
  ) {
    [this.id, this.title] = [card.uid, card.title];
    this.contents = { tree: card.tree, entries: [] };
  }

  read(): Contents {
    const { ledger, id, committed } = this;
    let { tree } = this.contents;
    ledger.read((database) => {
      const revision = revisionOf(database, id);
      if (revision !== this.revision) [tree, this.revision] = [baseOf(database, id) ?? tree, revision];
      for (const { place, entry } of entriesAfter(database, id, this.lastPlace)) {
        committed.push(entry);
        this.lastPlace = place;
      }
    });
    const waiting = ledger.waiting<Entry>(`edit ${id} `);
    const { entries } = this.contents;
    const isSame = entries.length === committed.length + waiting.length &&
      entries.at(-1)?.id === (waiting.at(-1) ?? committed.at(-1))?.id;
    if (!isSame || tree !== this.contents.tree) this.contents = { tree, entries: [...committed, ...waiting] };
    return this.contents;
  }

  append(entries: readonly Entry[]): void {
    const { ledger, card, id } = this;
    this.isEdited = true;
    for (const entry of entries) {
      ledger.keep(`edit ${id} ${entry.id}`, entry, (database) => {
        const changed = nextTime(database);
        addStudy(database, { ...card, changed });
        appendEntries(database, id, [entry], changed);
      });
    }
  }

  close(place: StudyPlace): void {
    const text = JSON.stringify(placeFields(place));
    // Only looking must not raise a warning where the store is read-only.
    const isMoved = !this.place || JSON.stringify(placeFields(this.place)) !== text;
    if (this.contents.entries.length === 0 || !(isMoved || this.isEdited)) return;
    this.ledger.keep(
      `place ${this.id} `,
      place,
      (database) =>
        void database.run("UPDATE studies SET place = ?, changed = ? WHERE uid = ?", text, nextTime(database), this.id),
    );
  }

  addressed(): this {
    const { ledger, card } = this;
    ledger.keep(`study ${this.id} `, card, (database) => {
      const changed = nextTime(database);
      if (addStudy(database, { ...card, changed })) dropUnedited(database);
      else database.run("UPDATE studies SET changed = ? WHERE uid = ? AND NOT is_edited", changed, card.uid);
    });
    return this;
  }
}

export type { StoredStudy };

export class StudyStore {
  private readonly ledger: Ledger;

  constructor({ ledger }: GameStore) {
    this.ledger = ledger;
  }

  /** Those that have been edited, the latest first. */
  list({ isOnline = false, isDeleted = false } = {}): ListedStudy[] {
    const rows = this.ledger.read((database) =>
      database.rows<Settings & StudyNaming & { uid: string; number: number; changed: number }>(
        `SELECT uid, number, title, gist, height AS rows, width AS columns, win, rules, changed FROM studies
        WHERE is_edited = 1 AND NOT (? AND is_offline_only) AND ${
          isDeleted ? "deleted NOT NULL" : STUDY_IS_LIVE
        } ORDER BY changed DESC`,
        Number(isOnline),
      )
    );
    return rows?.map((row) => {
      const { uid: id, number, rows, columns, win, rules, changed } = row;
      return { id, number, title: studyName(row), settings: { rows, columns, win, rules }, date: dayOf(changed) };
    }) ?? [];
  }

  /** An empty name gives it back the one from its moves. */
  rename(id: string, name: string): void {
    const title = printable(name).trim().slice(0, LONGEST_NAME).toWellFormed() || UNTITLED;
    this.ledger.keep(
      `name ${id} `,
      title,
      (database) => void database.run("UPDATE studies SET title = ?, renamed = ? WHERE uid = ?", title, Date.now(), id),
    );
  }

  /**
   * The study of a tree: that of its game, or of the same tree as it was opened before. An empty board starts a new one
   * unless it is a game's.
   */
  open(tree: GameTree, title: string, { id, isFresh }: Pick<StudyOptions, "id" | "isFresh"> = {}): StoredStudy {
    const isEmpty = tree.root.children.length + tree.start.setup.length === 0 && !tree.root.comment;
    const uid = isFresh ? newUid() : id ?? (isEmpty ? newUid() : nameOfTree(tree));
    return this.find(uid, title) ?? new StoredStudy(this.ledger, { uid, title, tree }, null);
  }

  /** The study that a player is sent to. It throws a `Failure` for a game that has gone. */
  at(source: GameTree | ListedGame | KeptStudy, options: StudyOptions): StoredStudy {
    if ("read" in source) return source as StoredStudy;
    if ("root" in source) return this.open(source, options.title ?? UNTITLED, options);
    const kept = this.find(source.uid, gameTitle(source));
    if (!kept) throw new Failure("outside", `Game ${source.id} is no longer in the collection.`);
    return kept;
  }

  /** A stored study, or that of a stored game of Gomoku. `title` is for one that has none yet. */
  find(name: string, title: string): StoredStudy | undefined {
    const { ledger } = this;
    const [waiting] = ledger.waiting<Card>(`study ${name} `);
    return ledger.read((database) => {
      const uid = resolved(database, name);
      const tree = baseOf(database, uid);
      const [row] = database.rows<{ title: string; place: string | null }>(
        "SELECT title, place FROM studies WHERE uid = ?",
        uid,
      );
      const place = row?.place ? parsePlace(new Fields(JSON.parse(row.place), "A place")) : undefined;
      return tree &&
        new StoredStudy(ledger, { uid, title: row?.title ?? title, tree }, revisionOf(database, uid), place);
    }) ?? (waiting && new StoredStudy(ledger, waiting, null));
  }
}
