import { getBOMEncoding, isomorphicDecode } from "npm:@exodus/bytes@1.16.0/encoding.js";
import { Failure } from "../../failure.ts";
import { isSgf } from "../structure.ts";
import { tidyText } from "../text/decode.ts";
import { decodeInCharset } from "../text/decode_charset.ts";

/** UTF-16 is left out: a file in which this can be read byte by byte is not in it. */
const CHARSET_PROPERTY = /[;\]]\s*CA\s*\[(?!utf-?16|ucs|unicode)([\w-]{1,30})\]/i;
/** Whether a file is SGF shows within this many bytes. */
const HEAD = 1 << 20;
/** Where a later game begins. Unlike a variation, its first node has a property of the whole game. */
const NEXT_GAME = /\)[^()[\]]{0,200}(?=\(\s*;(?:\s*\w+\s*\[[^\]]{0,200}\]){0,20}?\s*(?:FF|GM|CA|SZ)\s*\[)/g;
/** What is left of `PB[name];B[hh]` or `PB[name])` once the name's last character has taken the bracket into itself. */
const UNCLOSED_VALUE = /[^\0-\x7f](?:[ \r\n;()]*[A-Z]{1,2}\[|[ \r\n]*\)[ \r\n)]*$)/;

function closingBrackets(text: string): number {
  let count = 0;
  for (let index = text.indexOf("]"); index >= 0; index = text.indexOf("]", index + 1)) count++;
  return count;
}

/**
 * The text of a record, in the given charset, or else if it is SGF each game in that of its own `CA`.
 *
 * The whole file is decoded before it is parsed, because in Shift_JIS, GBK and Big5 the second byte of a character may
 * be that of `]` or `\`. For the same reason a false `CA` can hide a bracket and lose the next move, so that is refused.
 */
export function decodeRecord(bytes: Uint8Array, encoding?: string): string {
  const isOwnSay = !encoding && !getBOMEncoding(bytes) && isSgf(tidyText(isomorphicDecode(bytes.subarray(0, HEAD))));
  const raw = isOwnSay ? isomorphicDecode(bytes) : "";
  if (!/CA\s*\[(?!utf-?8)/i.test(raw)) return decodePart(bytes, encoding, encoding);
  const texts: string[] = [];
  let [start, from, charset]: [number, number, string?] = [0, 0];
  for (const end of [...raw.matchAll(NEXT_GAME).map(({ index }) => index + 1), raw.length]) {
    const own = CHARSET_PROPERTY.exec(raw.slice(from, end))?.[1];
    if (own !== charset) texts.push(decodePart(bytes.subarray(start, start = from), charset));
    [from, charset] = [end, own];
  }
  return texts.join("") + decodePart(bytes.subarray(start), charset);
}

function decodePart(bytes: Uint8Array, charset?: string, encoding?: string): string {
  const text = decodeInCharset(bytes, charset);
  const mayHideBrackets = charset && !/^(utf|ucs|unicode)/i.test(charset) && UNCLOSED_VALUE.test(text);
  if (mayHideBrackets && closingBrackets(text) < closingBrackets(isomorphicDecode(bytes))) {
    const problem = encoding
      ? `Its text is not in ${encoding}.`
      : `It says CA[${charset}], but its text is in another charset.`;
    throw new Failure("outside", problem, { code: "charset" });
  }
  return text;
}
