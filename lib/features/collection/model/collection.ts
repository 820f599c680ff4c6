/** What play needs of the collection of games: the user's finished games and all that they have imported. */
import type { Note } from "../../../failure.ts";
import type { Color, Pass, Point } from "../../../gomoku/board.ts";
import type { Game, Outcome } from "../../../gomoku/game.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import type { GameTree } from "../../../gomoku/tree.ts";
import type { FileOptions } from "../../../records/read.ts";

/** `mine` were played in Fives, and `against-bot` of those by one person against the bot. `deleted` are found only by asking. */
export const GAME_KINDS = ["mine", "against-bot", "unfinished", "finished", "dice", "reviewed", "deleted"] as const;

export type GameKind = typeof GAME_KINDS[number];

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
  readonly result?: Outcome;
  /** That of the `player`, or else of the user. */
  readonly color?: Color;
  /** As `ListedGame` names it, in any letter case. */
  readonly opening?: string;
  /** The number of the import that added them. */
  readonly import?: number;
  /** Games of dice and unfinished ones are wanted too. */
  readonly hasPlays?: boolean;
  readonly kinds?: readonly GameKind[];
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
  /** That of the game in any store, and of its study. */
  readonly uid: string;
  readonly black: string | null;
  readonly white: string | null;
  /** Null for a game that was not finished. */
  readonly result: Outcome | null;
  /** The length of the main line, passes included. */
  readonly moves: number;
  readonly settings: Settings;
  readonly event: string | null;
  readonly date: string | null;
  /** A renju opening's name, or else Direct, Indirect or Other. It is null for a game of dice, or one that goes on. */
  readonly opening: string | null;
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
  readonly reason: Note;
}

export interface ImportReport {
  /** The number by which its games are found, if it added any. */
  readonly number?: number;
  readonly imported: number;
  readonly duplicates: number;
  /** Of the duplicates: those that brought new notes, and those whose rules or board put a guess right. */
  readonly annotated: number;
  readonly corrected: number;
  /** For each rule set or board, how many of the new games were only taken to have it. */
  readonly guesses: Readonly<Record<string, number>>;
  readonly skipped: readonly SkippedFile[];
  /** What else was guessed or left out in the games that were read: the first such thing in each file. */
  readonly noted: readonly SkippedFile[];
  /** Files with text that could not be read. Importing one again with its charset mends its games. */
  readonly misread: readonly string[];
}

export interface ImportProgress {
  /** From 0 to 1. */
  readonly share: number;
  readonly games: number;
}

export type ImportOptions = Omit<FileOptions, "name">;

export interface ImportRequest extends ImportOptions {
  /** Files and folders; or the name of the one file whose `bytes` are given, which then never reaches the disk. */
  readonly paths: readonly string[];
  readonly bytes?: Uint8Array;
  /** That of an import which this one goes on with. */
  readonly number?: number;
}

export interface ImportWatch {
  /** Stops the import, which leaves whole games. */
  readonly signal?: AbortSignal;
  onProgress?(progress: ImportProgress): void;
}

/** Every answer is quick enough for a screen to wait for. Trouble with the disk is thrown as a `Failure`. */
export interface Collection {
  /** Without a page, it lists every game. */
  search(query: GameQuery, page?: Page): FoundGames;
  /** The ids of all that a search finds, the earliest added first. */
  numbers(query: GameQuery): number[];
  /** A stored game with all its variations and notes, those of its study too. */
  load(id: number): GameTree | undefined;
  /** The same as it was played or imported. */
  original(id: number): GameTree | undefined;
  /** Takes in files and folders, in the background. What is wrong with one of them is listed, and the rest go on. */
  import(request: ImportRequest, watch?: ImportWatch): Promise<ImportReport>;
}

/** What the study of a stored game is called. */
export function gameTitle({ id, black, white }: Pick<ListedGame, "id" | "black" | "white">): string {
  return black || white ? `${black ?? "?"} - ${white ?? "?"}` : `Game ${id}`;
}
