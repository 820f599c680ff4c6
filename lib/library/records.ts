/**
 * Reads and writes Gomoku records. The caller handles the files, so nothing here needs a permission.
 *
 * @module
 */
import { Failure, type Note } from "../failure.ts";
import type { Game } from "../gomoku/game.ts";
import type { Settings } from "../gomoku/settings.ts";
import type { GameTree } from "../gomoku/tree.ts";
import { FILE_FORMATS } from "../records/formats.ts";
import { writeFileContent } from "../records/write.ts";
import { listed } from "../text.ts";
import { describeNote } from "../ui/notes.ts";
import * as reading from "../records/read.ts";

export interface ReadOptions {
  /** The file's name. A format with no structure to be told by is told by its extension. */
  readonly name?: string;
  /** The charset of a file that declares none, such as `gbk`. */
  readonly encoding?: string;
  /** These count for more than what the file says. */
  readonly settings?: Partial<Settings>;
}

/** Why a record cannot be read or written, in a player's words. */
export interface RecordProblem {
  readonly ok: false;
  readonly message: string;
}

export type ReadResult = RecordProblem | {
  readonly ok: true;
  readonly tree: GameTree;
  /** The end of the main line. */
  readonly game: Game;
  /** What was guessed or left out. */
  readonly notes: readonly string[];
};

export type TextFormat = "sgf" | "psq" | "moves" | "json";

export type WriteResult<Content> = RecordProblem | {
  readonly ok: true;
  readonly content: Content;
  /** What the format could not hold. */
  readonly warnings: readonly string[];
};

const worded = (notes: readonly Note[]): string[] => notes.map((note) => describeNote(note));

function problemOf(error: unknown): RecordProblem {
  if (error instanceof Failure) return { ok: false, message: describeNote(error) };
  throw error;
}

function bytesOf(content: Uint8Array | string): Uint8Array {
  if (content instanceof Uint8Array) return content;
  if (typeof content !== "string") throw new RangeError("A record is a Uint8Array or a string.");
  // Text has been decoded already, and the byte-order mark outranks a charset that it declares.
  return new TextEncoder().encode(content && `\ufeff${content}`);
}

/** Reads one game, the first unless `game` gives its number from 1, of a record in any format that Fives knows. */
export function readRecord(
  content: Uint8Array | string,
  { name, encoding, settings: overrides, game }: ReadOptions & { readonly game?: number } = {},
): ReadResult {
  try {
    const record = reading.readRecord(bytesOf(content), { name, encoding, overrides, game });
    return { ok: true, tree: record.tree, game: record.game, notes: worded(record.notes) };
  } catch (error) {
    return problemOf(error);
  }
}

/** Reads every game of a record in turn. A bad game gives a problem; so does a bad file, as the last result. */
export function* readRecords(
  content: Uint8Array | string,
  { name, encoding, settings: overrides }: ReadOptions = {},
): Generator<ReadResult, void> {
  try {
    for (const read of reading.readGames(bytesOf(content), { name, encoding, overrides })) {
      yield read.ok
        ? { ok: true, tree: read.record.tree, game: read.record.game, notes: worded(read.record.notes) }
        : problemOf(read.failure);
    }
  } catch (error) {
    yield problemOf(error);
  }
}

/** Writes a tree as text. SGF and JSON hold all of it. */
export function writeRecord(tree: GameTree, format: TextFormat): WriteResult<string>;
/** Writes a tree as a RenLib library. */
export function writeRecord(tree: GameTree, format: "lib"): WriteResult<Uint8Array>;
export function writeRecord(tree: GameTree, format: TextFormat | "lib"): WriteResult<string | Uint8Array> {
  if (!FILE_FORMATS.includes(format)) {
    throw new RangeError(`The format is ${listed(FILE_FORMATS, "or")}, not ${format}.`);
  }
  try {
    const { content, warnings } = writeFileContent(tree, format);
    return { ok: true, content, warnings: worded(warnings) };
  } catch (error) {
    return problemOf(error);
  }
}
