import { Failure } from "../failure.ts";
import type { Settings } from "../gomoku/settings.ts";
import { tidyText } from "./decode.ts";
import { parseVersioned } from "./json_fields.ts";
import { type LoadedRecord, loadRecord } from "./load.ts";
import { parseMoveList } from "./move_list.ts";
import { parsePsq, PSQ_HEADER } from "./psq.ts";
import {
  chooseGame,
  type GameParser,
  malformed,
  MAX_RECORD_BYTES,
  type ParsedRecord,
  type Reader,
  type Source,
} from "./record.ts";
import { parseSave } from "./save.ts";
import { decodeRecord } from "./sgf_charset.ts";
import { parseSgf } from "./sgf_reader.ts";

export interface FileOptions {
  /** The file's name or path. Formats that have no structure to be told by are told by its extension. */
  readonly name?: string;
  /** The charset of the file's text, such as `gbk`, unless it has a byte-order mark. */
  readonly encoding?: string;
  readonly overrides?: Partial<Settings>;
}

export interface ReadOptions extends FileOptions {
  /** Which of the file's games, from 1. */
  readonly game?: number;
}

/** One of a file's games, numbered from 1, or why it cannot be read. */
export type ReadGame =
  | { readonly ok: true; readonly number: number; readonly record: LoadedRecord }
  | { readonly ok: false; readonly number: number; readonly failure: Failure };

/** The first that recognizes a file reads it. */
const READERS: readonly Reader[] = [];

function parse(text: string, game: number): ParsedRecord {
  if (/^\s*\{/.test(text)) return chooseGame([parseSave(parseVersioned(text))], game).chosen;
  if (/\(\s*;\s*[\w;()]/.test(text)) return parseSgf(text, game);
  return PSQ_HEADER.test(text) ? parsePsq(text, game) : parseMoveList(text, game);
}

function sourceOf(bytes: Uint8Array, { name = "", encoding }: FileOptions): Source {
  if (bytes.length > MAX_RECORD_BYTES) throw malformed("It is over 16 MB, which is too large for a game record.");
  if (bytes.length === 0) throw malformed("It is empty.");
  return { bytes, name: name.toLowerCase(), encoding, text: tidyText(decodeRecord(bytes)) };
}

function gamesOf(source: Source, game = 1): Iterable<GameParser> {
  return READERS.find((reader) => reader.recognizes(source))?.games(source) ?? [() => parse(source.text, game)];
}

/**
 * Reads every game of a file, one at a time, in time linear in the file. A bad game is yielded as a failure; what is
 * wrong with the file as a whole is thrown as a `Failure`, perhaps after some games.
 */
export function* readGames(bytes: Uint8Array, options: FileOptions = {}): Generator<ReadGame> {
  let number = 0;
  for (const parseGame of gamesOf(sourceOf(bytes, options))) {
    number++;
    try {
      yield { ok: true, number, record: loadRecord(parseGame(), options.overrides) };
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      yield { ok: false, number, failure };
    }
  }
}

/** Reads one game of a record in any format. Whatever is wrong with it is thrown as a `Failure`. */
export function readRecord(bytes: Uint8Array, options: ReadOptions = {}): LoadedRecord {
  const [parseGame] = gamesOf(sourceOf(bytes, options), options.game);
  return loadRecord(parseGame(), options.overrides);
}
