/** The tables of the East Asian charsets take 20 ms to load, so nothing that every command needs may import this. */
import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from "npm:@exodus/bytes@1.16.0/encoding.js";
import { Failure } from "../../failure.ts";
import { quoted } from "../../text.ts";

export interface TextPiece {
  readonly text: string;
  /** How far into the file it ends, from 0 to 1. */
  readonly share: number;
}

/** Windows' code pages, which the standard knows by other names. */
const CODE_PAGES: Readonly<Record<number, string>> = {
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  874: "windows-874",
  20866: "koi8-r",
  54936: "gb18030",
  65001: "utf-8",
};

function knownCharset(label: string): string | undefined {
  const page = Number(/^(?:cp|ms|win|windows)?[-_ ]?(\d+)$/i.exec(label.trim())?.[1]);
  const spellings = [label, CODE_PAGES[page] ?? `cp${page}`, label.replace(/[-_ ]/g, ""), label.replace(/[_ ]/g, "-")];
  const name = spellings.values().map(normalizeEncoding).find(Boolean);
  // The standard maps a few unsafe charsets to one that reads every file as a single U+FFFD.
  return name && name !== "replacement" ? name : undefined;
}

/** The standard name of a charset that the user gave. */
export function charsetNamed(label: string): string {
  const name = knownCharset(label);
  if (name) return name;
  throw new Failure("usage", `${quoted(label)} is not a charset like utf-8, gbk, shift_jis or windows-1251.`);
}

/**
 * The text of a file that may declare a charset: by its byte-order mark, else in that charset, else as UTF-8. A `label`
 * that names no charset counts as none.
 */
export function decodeInCharset(bytes: Uint8Array, label = "utf-8"): string {
  return legacyHookDecode(bytes, knownCharset(label) ?? "utf-8");
}

const PIECE_BYTES = 1 << 16;

/** The same a piece at a time, for a file whose whole text would take too much memory. */
export function* decodeInPieces(bytes: Uint8Array, label = "utf-8"): Generator<TextPiece> {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? knownCharset(label) ?? "utf-8");
  for (let end = PIECE_BYTES; end - PIECE_BYTES < bytes.length; end += PIECE_BYTES) {
    const text = decoder.decode(bytes.subarray(end - PIECE_BYTES, end), { stream: end < bytes.length });
    yield { text, share: Math.min(1, end / bytes.length) };
  }
}
