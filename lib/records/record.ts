import { Failure, type Note } from "../failure.ts";
import type { Color } from "../gomoku/board.ts";
import type { Game, Refusal } from "../gomoku/game.ts";
import type { RuleSet } from "../gomoku/rules/rule_sets.ts";
import { MAX_SIDE, type Settings } from "../gomoku/settings.ts";
import type { Header, Names, Property, TreeNode } from "../gomoku/history/tree.ts";
import { describeRefusal } from "../gomoku/wording.ts";
import {
  checkNodeCount,
  MAX_NODES,
  type RecordedMove,
  type RecordedStone,
  type RecordedTree,
} from "./recorded_tree.ts";

/** The most is for a library with a label on each of its nodes. */
export const MAX_RECORD_BYTES = 512 << 20;
export const MAX_TEXT_BYTES = 256 << 20;
/** Moves, comments, labels and any other values together. */
export const MAX_VALUES = 10_000_000;

/** The root's private properties for the players' names in their own scripts. */
export const NATIVE_NAMES = { black: "XNB", white: "XNW" } as const;

/** The same for what renju.net says of an opening, in its own words, which are not published. */
export const OPENING_FACTS = { rule: "XOR", swaps: "XOS", fifths: "XOF" } as const;

/** An opening rule and its steps as a file gives them, before the rule has been asked. */
export interface RecordedOpening {
  readonly rule: string;
  readonly steps: readonly string[];
}

/** What a reader found in a file. `load.ts` makes a game of it. */
export interface ParsedRecord
  extends Pick<Header, "result" | "reason" | "clock" | "event" | "date" | "comment" | "givenMoves"> {
  /** Only what the file states. */
  readonly settings: Partial<Settings>;
  /** The stones' rows count down from the top, so they depend on the size of the board. */
  readonly isFromTop?: boolean;
  readonly setup?: readonly RecordedStone[];
  readonly turn?: Color;
  /** The main line. */
  readonly moves: readonly RecordedMove[];
  /** Every node, where the format has variations or notes. */
  readonly tree?: RecordedTree;
  /** In place of that, for a library that is too large to build whole. */
  readonly large?: { readonly nodes: number; treeFrom(start: Game): TreeNode };
  /** What the record calls itself, which may name its rules. */
  readonly title?: string;
  /** Where there is no tree: more about the game, as SGF would say it. */
  readonly properties?: readonly Property[];
  /** The file is a library and no game, so its first line counts for no more than any other. It is likely of these rules. */
  readonly libraryOf?: RuleSet;
  /** The side to move at the end has lost, off the board. */
  readonly isLostByMover?: boolean;
  /** The user has just typed the moves, so none is let through that could not be played. */
  readonly isTyped?: boolean;
  readonly names?: Names;
  readonly opening?: RecordedOpening;
  /** The terms of the file's source forbid showing the game online. */
  readonly isOfflineOnly?: boolean;
  /** How far into a large file the game is, from 0 to 1. */
  readonly share?: number;
  /** What was guessed or left out, for the user. */
  readonly notes?: readonly Note[];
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
  /** Decodes a part of a binary file. */
  decode(bytes: Uint8Array): string;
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

/** Counts what looks like a move before any is read, so that a long text is refused quickly. */
export function checkMoveCount(text: string, move: RegExp): void {
  if (text.length <= MAX_NODES) return;
  const pattern = new RegExp(move, `${move.flags}g`);
  for (let count = 1; pattern.test(text); count++) checkNodeCount(count);
}

export function checkValueCount(count: number): void {
  if (count > MAX_VALUES) {
    throw malformed("It has over ten million moves, comments and marks, which is the limit for five million nodes.");
  }
}

/** A file's point may be so far off the board that it has no name. */
export function describeMisplay(refusal: Refusal, settings: Settings): string {
  const { row, column } = refusal.point;
  return row < 0 || column < 0 || column > MAX_SIDE ** 2
    ? `The point is off the ${settings.rows}x${settings.columns} board.`
    : describeRefusal(refusal, settings);
}

/** Picks one of a file's games, counting from 1, and says so if there are others. */
export function chooseGame<Item>(games: Iterable<Item>, number: number): { chosen: Item; notes: Note[] } {
  let [chosen, count]: [Item | undefined, number] = [undefined, 0];
  for (const game of games) if (++count === number) chosen = game;
  if (count === 0) throw malformed("It holds no game.");
  if (chosen === undefined) {
    throw new Failure(
      "usage",
      `There is no game ${number}: the file holds ${count === 1 ? "only 1" : `1 to ${count}`}.`,
    );
  }
  const note = { message: `The file holds ${count} games. This is game ${number}.`, remedy: { code: "game" } } as const;
  return { chosen, notes: count > 1 ? [note] : [] };
}
