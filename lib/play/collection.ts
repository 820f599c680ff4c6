/** What play needs of the collection of games: the user's finished games and all that they have imported. */
import type { Pass, Point } from "../gomoku/board.ts";
import type { Game, Outcome } from "../gomoku/game.ts";
import type { Settings } from "../gomoku/settings.ts";
import type { GameTree } from "../gomoku/tree.ts";
import type { FileSource } from "../host/host.ts";
import type { FileOptions } from "../records/read.ts";

/** Which games are wanted. What is left out does not narrow the search. */
export interface GameQuery {
  readonly id?: number;
  /** Words that must all be in the name of one of the two players, whatever their letter case and accents. */
  readonly player?: string;
  /** Only games with this board, win length or rules. */
  readonly settings?: Partial<Settings>;
  /**
   * Only games whose main line reaches these stones, with the same side to move, in any order of moves and under any
   * turn or mirror. The board's size must match. Its rules and win length count only if `settings` has them too.
   */
  readonly position?: Game;
  /** The position is only stones on named points, which are looked for on boards of every size. */
  readonly isAnyBoard?: boolean;
  /** Leaves out the games from renju.net, whose terms forbid showing them online. */
  readonly isOnline?: boolean;
}

export interface Page {
  readonly offset: number;
  readonly limit: number;
}

/** A stored game, as a list shows it. Its texts are safe to print. */
export interface ListedGame {
  readonly id: number;
  readonly black: string | null;
  readonly white: string | null;
  /** Null for a game that was not finished. */
  readonly result: Outcome | null;
  /** The length of the main line, passes included. */
  readonly moves: number;
  readonly settings: Settings;
  readonly event: string | null;
  readonly date: string | null;
  /** With a position: how many moves into the game it arises. */
  readonly reachedAt?: number;
}

/** A move that was played in a position, and how those games ended. Unfinished ones count only in `games`. */
export interface NextMove {
  /** As the asker's board lies. */
  readonly move: Point | Pass;
  readonly games: number;
  readonly black: number;
  readonly white: number;
  readonly draws: number;
}

export interface FoundGames {
  readonly total: number;
  /** One page of them, the latest added first. */
  readonly games: readonly ListedGame[];
  /** The commonest first; moves that the position's own symmetry makes equal are one entry. None without a position. */
  readonly next: readonly NextMove[];
}

export interface SkippedFile {
  readonly file: string;
  readonly reason: string;
}

export interface ImportReport {
  readonly imported: number;
  readonly duplicates: number;
  readonly skipped: readonly SkippedFile[];
  /** Files with text that could not be read. Importing one again with its charset mends its games. */
  readonly misread: readonly string[];
}

export interface ImportProgress {
  /** From 0 to 1. */
  readonly share: number;
  readonly games: number;
}

export type ImportOptions = Omit<FileOptions, "name">;

/** Each step reads one game. One that is given up leaves whole games, though not the last few thousand. */
export type Import = Generator<ImportProgress, ImportReport>;

/** Every answer is quick enough for a screen to wait for. Trouble with the disk is thrown as a `Failure`. */
export interface Collection {
  /** Without a page, it lists every game. */
  search(query: GameQuery, page?: Page): FoundGames;
  /**
   * A stored game with its variations and comments, or nothing if there is none that the query may show. With a
   * position that the game reaches, it is turned to lie as that position does.
   */
  load(id: number, query?: Pick<GameQuery, "position" | "isOnline">): GameTree | undefined;
  /** Takes in files and folders. What is wrong with one of them is listed, and the rest go on. */
  import(host: FileSource, paths: readonly string[], options?: ImportOptions): Import;
}
