import { Failure } from "../failure.ts";
import type { Color, Point } from "../gomoku/board.ts";
import type { Game, Outcome } from "../gomoku/game.ts";
import type { Settings } from "../gomoku/settings.ts";

/** A stone as a file gives it, before the rules have been asked. */
export interface Entry extends Point {
  readonly color?: Color;
  /** The line of the file, where the format has lines. */
  readonly line?: number;
}

export type Names = Readonly<Partial<Record<Color, string>>>;

/** What a reader found in a file. `load.ts` makes a game of it. */
export interface Draft {
  /** Only what the file states. */
  readonly settings: Partial<Settings>;
  /** A rule set that the file names and Fives lacks. */
  readonly foreignRules?: string;
  /** The entries' rows count down from the top, so they depend on the size of the board. */
  readonly isFromTop?: boolean;
  readonly setup?: readonly Entry[];
  readonly turn?: Color;
  readonly moves: readonly Entry[];
  readonly names?: Names;
  /** What was left out, for the user. */
  readonly notes?: readonly string[];
}

/** A game with what a record says about it. */
export interface GameRecord {
  readonly game: Game;
  readonly names?: Names;
  /** For a game that was decided off the board, as by resignation. */
  readonly result?: Outcome;
  /** By the index of the move. */
  readonly annotations?: ReadonlyMap<number, Annotation>;
  readonly comment?: string;
}

export interface Annotation {
  readonly comment: string;
  readonly isMistake?: boolean;
  /** A line that could have been played instead of the move. */
  readonly better?: readonly Point[];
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

/** Reads a rule set from free text, such as `Renju` or `Standard1`. */
export function rulesNamed(text: string): Pick<Draft, "foreignRules"> & Partial<Pick<Settings, "rules">> {
  if (/caro/i.test(text)) return { foreignRules: "Caro" };
  if (/house/i.test(text)) return { rules: "house" };
  if (/renju|\brif\b|taraguchi|soosyrv|yamaguchi/i.test(text)) return { rules: "renju" };
  if (/free-?\s?style|fastgame/i.test(text)) return { rules: "freestyle" };
  return /standard|exact/i.test(text) ? { rules: "standard" } : {};
}
