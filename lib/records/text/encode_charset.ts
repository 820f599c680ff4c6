/** Text to bytes in an old charset, for RenLib. The tables are slow to load, so this is imported only when asked for. */
import { createMultibyteEncoder } from "npm:@exodus/bytes@1.16.0/multi-byte.js";
import { createSinglebyteEncoder } from "npm:@exodus/bytes@1.16.0/single-byte.js";
import { Failure } from "../../failure.ts";
import { charsetNamed } from "./decode_charset.ts";
import { type Charset, UTF_8 } from "../renlib/writer.ts";

const MULTIBYTE = ["gbk", "gb18030", "big5", "euc-jp", "iso-2022-jp", "shift_jis", "euc-kr"];

export function encoderFor(label: string): Charset {
  const name = charsetNamed(label);
  if (name === UTF_8.name) return UTF_8;
  if (name.startsWith("utf-16")) throw new Failure("usage", "A RenLib library cannot hold text in UTF-16.");
  const encode = MULTIBYTE.includes(name) ? createMultibyteEncoder(name) : createSinglebyteEncoder(name);
  return {
    name,
    encode(text) {
      try {
        return encode(text);
      } catch {
        return undefined;
      }
    },
  };
}
