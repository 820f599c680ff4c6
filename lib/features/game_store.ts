/** What play needs of the store, and which of the stored games a player is offered. `lib/store` implements it. */
import { isDuel } from "../anitroc/game.ts";
import type { Database, Folder } from "../host/host.ts";
import type { Fields } from "../records/save/fields.ts";
import type { Book } from "./book/model/book.ts";
import type { Collection } from "./collection/model/collection.ts";
import type { DicePlay } from "./dice/model/game.ts";
import { type GomokuPlay, outcomeOf } from "./game/model/game.ts";

export type SavedGame =
  | { readonly kind: "gomoku"; readonly state: GomokuPlay }
  | { readonly kind: "anitroc"; readonly state: DicePlay };

export type GameSort = "gomoku" | "solo" | "duel";

export interface StoredGame {
  /** It never changes, and is the same in any store that the game is restored to. Its study has it too. */
  readonly id: string;
  /** As it was left. */
  readonly saved: SavedGame;
  /** As it first ended. That result stands, whatever was taken back and played afterwards. */
  readonly ended?: SavedGame;
}

/** Keeps one game as it is played. */
export interface Autosave {
  readonly id: string;
  /** If the game has gone on otherwise in another copy of Fives, this line of play becomes a game of its own. */
  save(saved: SavedGame): void;
  /** Whether another copy of Fives has resumed the game. */
  isTakenOver(): boolean;
  /** Removes the game if nothing was ever played in it. */
  close(): void;
}

export interface ResumedGame {
  readonly saved: SavedGame;
  readonly autosave: Autosave;
}

/** The small things that are remembered of a player's learning, and what is said only once. */
export type NoteKind =
  | "puzzles"
  | "puzzle-results"
  | "puzzle-help"
  | "missed-wins"
  | "problems"
  | "attempts"
  | "tutorial"
  | "notes";

/** The way to the store's database. Trouble with it never stops a game. */
export interface Ledger {
  /** For a reader that shows its own failures. */
  readonly database: Database;
  readonly folder: Folder;
  /** Whether Fives has the permission to save. */
  readonly isSaving: boolean;
  /** Why changes are not being saved, for as long as they are not. */
  readonly trouble: string | undefined;
  /** The listener is called whenever `trouble` changes. Returns the way to stop it. */
  onTrouble(listener: () => void): () => void;
  /** Gives nothing if the database fails, and the player is told. */
  read<Result>(work: (database: Database) => Result): Result | undefined;
  /**
   * Commits a change now, or else as soon as it can, after those before it. Until then `waiting` gives its value. It
   * takes the place of a change with the same key that is still waiting.
   */
  keep(key: string, value: unknown, write: (database: Database) => void): void;
  /** The values of the changes that wait, and whose keys begin so, the earliest first. */
  waiting<Value>(prefix: string): Value[];
  /** Commits a step of long work. It waits for a lock without holding up anything else, and throws other trouble. */
  transact<Result>(work: (database: Database) => Result): Promise<Result>;
}

export interface GameStore {
  readonly ledger: Ledger;
  /** Hears what is said only once, such as that there is no permission to save. */
  warn: (text: string) => void;
  /** Those that have been played in, the latest first. Each is read only when it is asked for. */
  unfinished(offset?: number): IteratorObject<StoredGame>;
  finished(offset?: number): IteratorObject<StoredGame>;
  /** The latest game in which play goes on, even after an ending that was taken back; or else the latest of all. */
  latest(sorts?: readonly GameSort[]): StoredGame | undefined;
  /** How the last so many games against the Gomoku bot first ended, the latest first. */
  latestResults(count: number): GomokuPlay[];
  find(id: string): StoredGame | undefined;
  /** Starts keeping a new game. */
  begin(saved: SavedGame): Autosave;
  /** Takes over a stored game. */
  resume(stored: StoredGame): ResumedGame;
  /** Whether something that is said only once is still to be said. From now on it is not. */
  isFirstTime(topic: string): boolean;
  /** What the player last chose. */
  setting(name: string): string | undefined;
  remember(name: string, value: string): void;
  /** Each note of a kind by its id, the latest first, as `read` makes it. */
  notes<Note>(kind: NoteKind, read: (fields: Fields) => Note): Map<string, Note>;
  /** A note is written once, and never changed. */
  addNote(kind: NoteKind, id: string, fields?: object): void;
  /** The finished and the imported games of Gomoku. Its code is loaded when first asked for. */
  collection(): Promise<Collection>;
  /** What is known of positions. Its code comes late too. */
  book(isOnline?: boolean): Promise<Book>;
}

export function sortOf({ kind, state }: SavedGame): GameSort {
  return kind === "gomoku" ? kind : isDuel(state.game) ? "duel" : "solo";
}

export function isFinished({ kind, state }: SavedGame): boolean {
  return kind === "gomoku" ? outcomeOf(state) !== null : state.game.isOver;
}

/** A game that is not worth listing. */
export function isUnplayed({ kind, state }: SavedGame): boolean {
  if (kind === "anitroc") return !state.game.last;
  const { game, node } = state.cursor;
  return game.moves.length + game.setup.length + node.children.length === 0;
}

export function noteIds(store: GameStore, kind: NoteKind): Set<string> {
  return new Set(store.notes(kind, () => true).keys());
}

/** Someone who has played no game, solved no puzzle and not been through the tutorial. */
export function isNewPlayer(store: GameStore): boolean {
  const hasPlayed = store.unfinished().some(Boolean) || store.finished().some(Boolean);
  return !hasPlayed && noteIds(store, "tutorial").size + noteIds(store, "puzzles").size === 0;
}

/** The game that the menu offers to go on with. */
export function gameInPlay(store: GameStore): StoredGame | undefined {
  const found = store.latest();
  return found && !isFinished(found.saved) && !isUnplayed(found.saved) ? found : undefined;
}
