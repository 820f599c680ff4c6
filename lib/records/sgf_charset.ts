import { isomorphicDecode } from "npm:@exodus/bytes@1.16.0/encoding.js";
import { decodeInCharset } from "./decode_charset.ts";
import { malformed } from "./record.ts";

/** UTF-16 is left out: a file in which this can be read byte by byte is not in it. */
const CHARSET_PROPERTY = /\bCA\s*\[(?!utf-?16|ucs|unicode)([\w-]{1,30})\]/i;
/** What is left of `PB[name];B[hh]` or `PB[name])` once the name's last character has taken the bracket into itself. */
const UNCLOSED_VALUE = /[^\0-\x7f](?:[ \r\n;()]*[A-Z]{1,2}\[|[ \r\n]*\)[ \r\n)]*$)/;

const closingBrackets = (text: string): number => text.length - text.replaceAll("]", "").length;

/**
 * The text of a record, in the charset of its `CA` property if it is SGF that has one.
 *
 * The whole file is decoded before it is parsed, because in Shift_JIS, GBK and Big5 the second byte of a character may
 * be that of `]` or `\`. For the same reason a false `CA` can hide a bracket and lose the next move, so that is refused.
 */
export function decodeRecord(bytes: Uint8Array): string {
  const byteByByte = isomorphicDecode(bytes);
  const charset = CHARSET_PROPERTY.exec(byteByByte)?.[1];
  const text = decodeInCharset(bytes, charset);
  if (charset && closingBrackets(text) < closingBrackets(byteByByte) && UNCLOSED_VALUE.test(text)) {
    throw malformed(`It says CA[${charset}], but its text is in another charset. Correct the CA, or remove it.`);
  }
  return text;
}
