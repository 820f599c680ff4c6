import { Failure, type Note } from "../failure.ts";
import type { Settings } from "../gomoku/settings.ts";
import { type LoadedRecord, loadRecord } from "./load.ts";
import { readerOf } from "./readers.ts";
import {
  chooseGame,
  type GameParser,
  malformed,
  MAX_RECORD_BYTES,
  MAX_TEXT_BYTES,
  type ParsedRecord,
  type Source,
} from "./record.ts";
import { decodeRecord } from "./sgf/charset.ts";
import { tidyText } from "./text/decode.ts";
import { charsetNamed, decodeInCharset } from "./text/decode_charset.ts";
import { checkLineCount } from "./text/lines.ts";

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
  | { readonly ok: true; readonly number: number; readonly record: LoadedRecord; readonly parsed: ParsedRecord }
  | { readonly ok: false; readonly number: number; readonly failure: Failure };

class RecordFile implements Source {
  readonly name: string;
  readonly encoding?: string;
  private decoded?: string;
  private hasUnreadText = false;

  constructor(readonly bytes: Uint8Array, private readonly options: FileOptions) {
    this.name = (options.name ?? "").split(/[/\\]/).at(-1)!.toLowerCase();
    this.encoding = options.encoding === undefined ? undefined : charsetNamed(options.encoding);
    if (bytes.length > MAX_RECORD_BYTES) throw malformed("It is over 512 MB, which is the limit for a library.");
    if (bytes.length === 0) throw malformed("It is empty.");
  }

  get text(): string {
    if (this.decoded !== undefined) return this.decoded;
    if (this.bytes.length > MAX_TEXT_BYTES) throw malformed("It is over 256 MB, which is the limit for a record.");
    const text = decodeRecord(this.bytes, this.encoding);
    checkLineCount(text);
    return this.decoded = this.watched(tidyText(text));
  }

  decode(bytes: Uint8Array): string {
    return this.watched(decodeInCharset(bytes, this.encoding));
  }

  games(): Iterable<GameParser> {
    return readerOf(this).games(this);
  }

  load(parseGame: GameParser, notes: readonly Note[] = []): LoadedRecord {
    const record = loadRecord(parseGame(), this.options.overrides);
    const message = `Some of the file's text could not be read${this.encoding ? ` as ${this.encoding}` : ""}.`;
    const unread: Note = { message, remedy: { code: "charset" } };
    return { ...record, notes: [...notes, ...record.notes, ...this.hasUnreadText ? [unread] : []] };
  }

  private watched(text: string): string {
    this.hasUnreadText ||= text.includes("\ufffd");
    return text;
  }
}

/**
 * Reads every game of a file, one at a time, in time linear in the file. A bad game is yielded as a failure; what is
 * wrong with the file as a whole is thrown as a `Failure`, perhaps after some games.
 */
export function* readGames(bytes: Uint8Array, options: FileOptions = {}): Generator<ReadGame> {
  const file = new RecordFile(bytes, options);
  let number = 0;
  for (const parseGame of file.games()) {
    number++;
    try {
      const parsed = parseGame();
      yield { ok: true, number, record: file.load(() => parsed), parsed };
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      yield { ok: false, number, failure };
    }
  }
}

/** Whether it is a record of more games than so many, be they sound or not. */
export function holdsMoreGames(bytes: Uint8Array, name: string, count: number): boolean {
  try {
    return Iterator.from(new RecordFile(bytes, { name }).games()).drop(count).some(Boolean);
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

/** Reads one game of a record in any format. Whatever is wrong with it is thrown as a `Failure`. */
export function readRecord(bytes: Uint8Array, options: ReadOptions = {}): LoadedRecord {
  const file = new RecordFile(bytes, options);
  const { chosen, notes } = chooseGame(file.games(), options.game ?? 1);
  return file.load(chosen, notes);
}
