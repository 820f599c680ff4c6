import { Failure } from "../failure.ts";
import type { Folder } from "../host/host.ts";
import type { Collection } from "../play/collection.ts";
import {
  type Autosave,
  gameIdOf,
  type GameStore,
  isFinished,
  isUnplayed,
  type NoteKind,
  type ResumedGame,
  type SavedGame,
  type StoredGame,
} from "../play/game_store.ts";
import { type Fields, NewerVersion, parseVersioned, SAVE_VERSION } from "../records/json_fields.ts";
import { printable } from "../text.ts";
import type { StoredCollection } from "./collection/collection.ts";
import type { FinishedFile } from "./collection/played_games.ts";
import { formatSavedGame, parseSavedGame } from "./saved_game.ts";

/**
 * Every game and every solved puzzle is a file of its own, and the scores are worked out from the finished games.
 * No file has two writers, so running copies need no locks.
 */
const UNFINISHED = "games";
const FINISHED = "finished";
const PUZZLES = "puzzles";
const NOTES = "notes";
const DAMAGED = "damaged";

/** Starts with the time, so that names sort by age. */
function newId(): string {
  return `${new Date().toISOString().replace(/\W/g, "").slice(0, 15)}-${crypto.randomUUID().slice(0, 8)}`;
}

/** The day on which an id was made, by the user's clock. */
function dateOf(id: string): string | undefined {
  const time = new Date(id.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d).*/, "$1-$2-$3T$4:$5Z"));
  if (!/^\d{8}T/.test(id) || Number.isNaN(time.getTime())) return undefined;
  return new Date(time.getTime() - 60_000 * time.getTimezoneOffset()).toISOString().slice(0, 10);
}

function idOf(name: string): string {
  return name.replace(/^.*\/|\.json$/g, "");
}

/** The stored games and solved puzzles, in a folder. */
export class Store implements GameStore {
  private folder: Folder | undefined;
  private storedCollection: StoredCollection | undefined;
  private hasJoinedFinished = false;
  private readonly told = new Set<string>();

  constructor(private readonly openFolder: () => Folder, public warn: (text: string) => void) {}

  unfinished(): Iterable<StoredGame> {
    return this.gamesIn(UNFINISHED);
  }

  finished(): Iterable<StoredGame> {
    return this.gamesIn(FINISHED);
  }

  find(id: string): StoredGame | undefined {
    const isWanted = (name: string): boolean => gameIdOf(name) === id;
    return this.gamesIn(UNFINISHED, isWanted).next().value ?? this.gamesIn(FINISHED, isWanted).next().value;
  }

  begin(saved: SavedGame): Autosave {
    const autosave = this.autosave(newId());
    autosave.save(saved);
    return autosave;
  }

  /**
   * The file is renamed first, so that a copy of Fives which is still playing the game writes to the old name, and both
   * lines of play survive.
   */
  resume({ name, saved }: StoredGame): ResumedGame {
    const id = `${newId()}-${gameIdOf(name)}`;
    if (isFinished(saved)) return { saved, autosave: this.autosave(id, saved) };
    const claimed = `${UNFINISHED}/${id}.json`;
    const isClaimed = this.guarded((folder) => {
      folder.remove(`${name}.tmp`);
      return folder.rename(name, claimed);
    });
    const latest = (isClaimed && this.open(claimed)) || saved;
    const autosave = this.autosave(id);
    autosave.save(latest);
    return { saved: latest, autosave };
  }

  solvedPuzzles(): Set<string> {
    return new Set(this.namesIn(PUZZLES).map(idOf));
  }

  markSolved(id: string): void {
    this.addNote(PUZZLES, id, { puzzle: id });
  }

  notes<Note>(kind: NoteKind, read: (fields: Fields) => Note): Map<string, Note> {
    const notes = new Map<string, Note>();
    for (const name of this.namesIn(kind)) {
      try {
        const text = this.folder!.read(name);
        if (text !== undefined) notes.set(idOf(name), read(parseVersioned(text)));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        this.tell(kind, `Left ${this.folder!.path}/${name} alone. ${error.message}`);
      }
    }
    return notes;
  }

  addNote(kind: NoteKind | typeof PUZZLES, id: string, fields: object): void {
    const text = JSON.stringify({ version: SAVE_VERSION, ...fields });
    const name = `${kind}/${id}.json`;
    this.guarded((folder) => folder.read(name) ?? folder.write(name, `${text}\n`));
  }

  isFirstTime(topic: string): boolean {
    const name = `${NOTES}/${topic}.json`;
    if (this.told.has(name) || this.guarded((folder) => folder.read(name)) !== undefined) return false;
    this.told.add(name);
    this.guarded((folder) => folder.write(name, `${JSON.stringify({ version: SAVE_VERSION, note: topic })}\n`));
    return true;
  }

  async collection(): Promise<Collection | undefined> {
    return this.guarded((folder) => folder) && await this.openCollection();
  }

  /** The same, but where the store may not be used it throws a `Failure`. */
  async openCollection(): Promise<Collection> {
    const folder = this.folder ??= this.openFolder();
    // SQLite and the readers are slow to load, and most runs need neither.
    const { StoredCollection } = await import("./collection/collection.ts");
    const collection = this.storedCollection ??= await StoredCollection.open(folder);
    if (!this.hasJoinedFinished) collection.joinFinished(() => this.finishedFiles(folder));
    this.hasJoinedFinished = true;
    return collection;
  }

  /** The player is told of the first. */
  noteDiskFailure({ message }: Failure): undefined {
    return this.tell("disk", `Play is not being saved. ${message}`);
  }

  private finishedFiles(folder: Folder): FinishedFile[] {
    return folder.list(FINISHED).filter((name) => name.endsWith(".json")).reverse().map((name) => ({
      id: idOf(name),
      date: dateOf(idOf(name)),
      text: this.guarded(() => folder.read(name)) ?? "",
      open: () => this.open(name),
    }));
  }

  /** `alreadyStored` is a game that is on disk under another name, and need not be again until it changes. */
  private autosave(id: string, alreadyStored?: SavedGame): Autosave {
    const [open, closed] = [UNFINISHED, FINISHED].map((subfolder) => `${subfolder}/${id}.json`);
    let written = alreadyStored && formatSavedGame(alreadyStored);
    let [isEmpty, isOpen] = [false, false];
    return {
      name: open,
      save: (saved) =>
        this.guarded((folder) => {
          const text = formatSavedGame(saved);
          if (text === written) return;
          folder.write(isFinished(saved) ? closed : open, text);
          if (isFinished(saved)) this.hasJoinedFinished = false;
          if (isFinished(saved)) folder.remove(open);
          [written, isEmpty, isOpen] = [text, isUnplayed(saved), !isFinished(saved)];
        }),
      isTakenOver: () => isOpen && this.guarded((folder) => folder.read(open) === undefined) === true,
      close: () => void (isEmpty && this.guarded((folder) => folder.remove(open))),
    };
  }

  private *gamesIn(subfolder: string, isWanted = (_name: string) => true): Generator<StoredGame, undefined> {
    for (const name of this.namesIn(subfolder).filter(isWanted)) {
      const saved = this.open(name);
      if (saved) yield { name, saved };
    }
  }

  private namesIn(subfolder: string): string[] {
    return (this.guarded((folder) => folder.list(subfolder)) ?? []).filter((name) => name.endsWith(".json"));
  }

  private open(name: string): SavedGame | undefined {
    const folder = this.folder!;
    let text: string | undefined;
    try {
      text = folder.read(name);
      return text === undefined ? undefined : parseSavedGame(text);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const path = `${folder.path}/${name}`;
      if (text === undefined || error instanceof NewerVersion) {
        return this.tell(name, `Left ${path} alone. ${error.message}`);
      }
      const aside = `${DAMAGED}/${idOf(name)}-${newId()}.json`;
      const where = this.guarded(() => folder.rename(name, aside))
        ? `set aside as ${folder.path}/${aside}`
        : `left at ${path}`;
      return this.tell(name, `A damaged save was ${where}. ${error.message}`);
    }
  }

  private guarded<Result>(work: (folder: Folder) => Result): Result | undefined {
    try {
      return work(this.folder ??= this.openFolder());
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return this.noteDiskFailure(error);
    }
  }

  private tell(topic: string, text: string): undefined {
    if (!this.told.has(topic)) this.warn(printable(text));
    this.told.add(topic);
  }
}
