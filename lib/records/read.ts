import type { Settings } from "../gomoku/settings.ts";
import { tidyText } from "./decode.ts";
import { parseVersioned } from "./json_fields.ts";
import { type LoadedRecord, loadRecord } from "./load.ts";
import { parseMoveList } from "./move_list.ts";
import { parsePsq, PSQ_HEADER } from "./psq.ts";
import { chooseGame, malformed, MAX_RECORD_BYTES, type ParsedRecord } from "./record.ts";
import { parseSave } from "./save.ts";
import { decodeRecord } from "./sgf_charset.ts";
import { parseSgf } from "./sgf_reader.ts";

export interface ReadOptions {
  /** Which of the file's games, from 1. */
  readonly game?: number;
  readonly overrides?: Partial<Settings>;
}

function parse(text: string, game: number): ParsedRecord {
  if (/^\s*\{/.test(text)) return chooseGame([parseSave(parseVersioned(text))], game).chosen;
  if (/\(\s*;\s*[\w;()]/.test(text)) return parseSgf(text, game);
  return PSQ_HEADER.test(text) ? parsePsq(text, game) : parseMoveList(text, game);
}

/** Reads a record in any format, telling which from its content. Whatever is wrong with it is thrown as a `Failure`. */
export function readRecord(bytes: Uint8Array, { game = 1, overrides }: ReadOptions = {}): LoadedRecord {
  if (bytes.length > MAX_RECORD_BYTES) throw malformed("It is over 16 MB, which is too large for a game record.");
  if (bytes.length === 0) throw malformed("It is empty.");
  return loadRecord(parse(tidyText(decodeRecord(bytes)), game), overrides);
}
