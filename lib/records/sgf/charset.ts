import { isomorphicDecode } from "npm:@exodus/bytes@1.16.0/encoding.js";
import { Failure } from "../../failure.ts";
import { isSgf } from "../structure.ts";
import { tidyText } from "../text/decode.ts";
import { decodeInCharset } from "../text/decode_charset.ts";

/** UTF-16 is left out: a file in which this can be read byte by byte is not in it. */
const CHARSET_PROPERTY = /[;\]]\s*CA\s*\[(?!utf-?16|ucs|unicode)([\w-]{1,30})\]/i;
/** The root node, which has the charset, is within this many bytes. */
const HEAD = 1 << 20;
/** What is left of `PB[name];B[hh]` or `PB[name])` once the name's last character has taken the bracket into itself. */
const UNCLOSED_VALUE = /[^\0-\x7f](?:[ \r\n;()]*[A-Z]{1,2}\[|[ \r\n]*\)[ \r\n)]*$)/;

function closingBrackets(text: string): number {
  let count = 0;
  for (let index = text.indexOf("]"); index >= 0; index = text.indexOf("]", index + 1)) count++;
  return count;
}

/**
 * The text of a record, in the given charset, or else that of its `CA` property if it is SGF that has one.
 *
 * The whole file is decoded before it is parsed, because in Shift_JIS, GBK and Big5 the second byte of a character may
 * be that of `]` or `\`. For the same reason a false `CA` can hide a bracket and lose the next move, so that is refused.
 */
export function decodeRecord(bytes: Uint8Array, encoding?: string): string {
  const head = isomorphicDecode(bytes.subarray(0, HEAD));
  const charset = encoding ?? (isSgf(tidyText(head)) ? CHARSET_PROPERTY.exec(head)?.[1] : undefined);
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
