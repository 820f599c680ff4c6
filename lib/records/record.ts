import { Failure } from "../failure.ts";
import type { Color, Pass, Point } from "../gomoku/board.ts";
import type { Settings } from "../gomoku/settings.ts";
import type { Header, Names } from "../gomoku/tree.ts";

export const MAX_RECORD_BYTES = 16 * 1024 * 1024;

/** A stone as a file gives it, before the rules have been asked. */
export interface RecordedStone extends Point {
  readonly color?: Color;
  /** The line of the file, where the format has lines. */
  readonly line?: number;
}

export type RecordedMove = RecordedStone | (Pass & Pick<RecordedStone, "color" | "line">);

/** An opening rule and its steps as a file gives them, before the rule has been asked. */
export interface RecordedOpening {
  readonly rule: string;
  readonly steps: readonly string[];
}

/** What a reader found in a file. `load.ts` makes a game of it. */
export interface ParsedRecord extends Pick<Header, "result" | "reason" | "clock" | "event" | "date" | "comment"> {
  /** Only what the file states. */
  readonly settings: Partial<Settings>;
  /** The stones' rows count down from the top, so they depend on the size of the board. */
  readonly isFromTop?: boolean;
  readonly setup?: readonly RecordedStone[];
  readonly turn?: Color;
  readonly moves: readonly RecordedMove[];
  readonly names?: Names;
  readonly opening?: RecordedOpening;
  /** What was left out, for the user. */
  readonly notes?: readonly string[];
}

/** A file that is being read. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The file's name without its folder, in lower case; empty if it has none. */
  readonly name: string;
  /** The charset that the user gave. */
  readonly encoding?: string;
  /** The whole file, decoded when first asked for, with LF for every line end. */
  readonly text: string;
}

/** Reads one game of a file, or throws a `Failure` that concerns that game alone. */
export type GameParser = () => ParsedRecord;

export interface Reader {
  recognizes(source: Source): boolean;
  /** Finds the games in one pass. A `Failure` thrown from here means that no more of the file can be read. */
  games(source: Source): Iterable<GameParser>;
}

export function malformed(problem: string, line?: number): Failure {
  return new Failure("outside", line === undefined ? problem : `Line ${line}: ${problem}`);
}

/** Picks one of a file's games, counting from 1, and says so if there are others. */
export function chooseGame<Item>(games: readonly Item[], number: number): { chosen: Item; notes: string[] } {
  if (number > games.length) {
    throw new Failure(
      "usage",
      `There is no game ${number}: the file holds ${games.length === 1 ? "only 1" : `1 to ${games.length}`}.`,
    );
  }
  const note = `The file holds ${games.length} games. This is game ${number}; choose another with --game N.`;
  return { chosen: games[number - 1], notes: games.length > 1 ? [note] : [] };
}
