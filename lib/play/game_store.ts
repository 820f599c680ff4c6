/** What play needs of a store, and which of the stored games a player is offered. `lib/store` implements it. */
import type { Fields } from "../records/json_fields.ts";
import type { DicePlay } from "./anitroc/game.ts";
import type { Collection } from "./collection.ts";
import { type GomokuPlay, outcomeOf } from "./gomoku/game.ts";

export type SavedGame =
  | { readonly kind: "gomoku"; readonly state: GomokuPlay }
  | { readonly kind: "anitroc"; readonly state: DicePlay };

export interface StoredGame {
  readonly name: string;
  readonly saved: SavedGame;
}

/** Keeps one game as it is played. */
export interface Autosave {
  /** The name that the game is stored under until it ends. */
  readonly name: string;
  save(saved: SavedGame): void;
  /** Whether another copy of Fives has resumed the game since it was last saved here. */
  isTakenOver(): boolean;
  /** Removes the game if nothing was ever played in it. */
  close(): void;
}

export interface ResumedGame {
  readonly saved: SavedGame;
  readonly autosave: Autosave;
}

/** The small things that are remembered of a player's learning. */
export type NoteKind = "puzzle-results" | "puzzle-help" | "missed-wins" | "tutorial";

/** Trouble with the disk never stops a game: it goes to `warn` once, and play goes on. */
export interface GameStore {
  warn: (text: string) => void;
  /** The latest played first. */
  unfinished(): Iterable<StoredGame>;
  finished(): Iterable<StoredGame>;
  /** The game with this id. Of several lines of play it is the latest unfinished one, or else the latest to end. */
  find(id: string): StoredGame | undefined;
  /** Starts keeping a new game. */
  begin(saved: SavedGame): Autosave;
  /** Takes over a stored game. */
  resume(stored: StoredGame): ResumedGame;
  solvedPuzzles(): Set<string>;
  markSolved(id: string): void;
  /** Whether something that is said only once is still to be said. From now on it is not. */
  isFirstTime(topic: string): boolean;
  /** Each note of a kind by its id, as `read` makes it. One that is damaged, or too new, is left alone. */
  notes<Note>(kind: NoteKind, read: (fields: Fields) => Note): Map<string, Note>;
  /** A note is written once, and never changed. */
  addNote(kind: NoteKind, id: string, fields: object): void;
  /** The collection of games, opened when first asked for. There is none where the store may not be used. */
  collection(): Promise<Collection | undefined>;
}

/** The end of a stored game's name, which stays the same when the game is resumed and when it ends. */
export function gameIdOf(name: string): string {
  return name.replace(/^.*[-/]|\.json$/g, "");
}

export function isFinished({ kind, state }: SavedGame): boolean {
  return kind === "gomoku" ? outcomeOf(state) !== null : state.game.isOver;
}

/** A game that is not worth keeping once its window has closed. */
export function isUnplayed({ kind, state }: SavedGame): boolean {
  if (kind === "anitroc") return !state.game.last;
  const { game, node } = state.cursor;
  return game.moves.length + game.setup.length + node.children.length === 0;
}

/** The first so many games that have been played in. No more are read than that takes. */
export function playedAmong(games: Iterable<StoredGame>, most: number): StoredGame[] {
  return Iterator.from(games).filter(({ saved }) => !isUnplayed(saved)).take(most).toArray();
}

/** Someone who has played no game, solved no puzzle and not been through the tutorial. */
export function isNewPlayer(store: GameStore): boolean {
  return playedAmong(store.unfinished(), 1).length + playedAmong(store.finished(), 1).length +
      store.solvedPuzzles().size + store.notes("tutorial", () => true).size === 0;
}

/** The latest wanted game that has been played in; failing that an unplayed one, or the last to have been finished. */
export function gameToResume(store: GameStore, isWanted: (saved: SavedGame) => boolean): StoredGame | undefined {
  const wanted = (games: Iterable<StoredGame>) => Iterator.from(games).filter(({ saved }) => isWanted(saved));
  return playedAmong(wanted(store.unfinished()), 1)[0] ?? wanted(store.unfinished()).next().value ??
    wanted(store.finished()).next().value;
}
