/** Where a player can be sent. Each front end has its own way to show each of these. */
import type { Limits } from "../gomoku/advisor.ts";
import type { GameTree } from "../gomoku/tree.ts";
import type { ImportRequest, ListedGame } from "./collection/model/collection.ts";
import type { ResumedGame, SavedGame } from "./game_store.ts";
import type { Course } from "./puzzles/model/course.ts";
import type { KeptStudy, StudyOptions } from "./study/model/session.ts";
import type { TutorialPlay } from "./tutorial/model/tutorial.ts";

export interface GameDestination extends Partial<ResumedGame> {
  readonly to: "game";
  /** Without its `autosave` the game is a new one. */
  readonly saved: SavedGame;
  /** That of a stored game to take up. The front end gets its `autosave`. */
  readonly id?: string;
}

export interface ReviewDestination {
  readonly to: "review";
  readonly record: GameTree;
  /** That of its game or study, and for a study which chapter it is if not the first. */
  readonly id?: string;
  readonly study?: { readonly chapter?: string };
  /** Its number in the collection, if it comes from there. */
  readonly number?: number;
  /** The move to begin at. */
  readonly at?: number;
  /** The bot's, for whoever plays on. */
  readonly level?: number;
  readonly limits?: Limits;
}

export interface StudyDestination extends StudyOptions {
  readonly to: "study";
  readonly source: GameTree | ListedGame | KeptStudy;
}

export type CatalogName = "games" | "studies" | "report" | "positions" | "dice-report" | "book" | "problems";

export interface CatalogDestination {
  readonly to: "catalog";
  readonly name: CatalogName;
  readonly search?: string;
  /** The line of a report whose positions are wanted. */
  readonly figure?: string;
  /** Files to take in first. */
  readonly request?: ImportRequest;
}

export type Destination =
  | CatalogDestination
  | GameDestination
  | ReviewDestination
  | StudyDestination
  | { readonly to: "puzzle"; readonly course: Course }
  | { readonly to: "tutorial"; readonly start: TutorialPlay }
  | { readonly to: "menu" };
