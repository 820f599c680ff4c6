import assert from "node:assert/strict";
import { decodeText, tidyText } from "../../../../lib/records/text/decode.ts";
import { bytesOf } from "../../../support/sample_records.ts";

Deno.test("R-1 a byte-order mark tells the encoding, and is not part of the text", () => {
  for (const marked of ["\xef\xbb\xbf\xe5\xa4\xa9", "\xff\xfe\x29\x59", "\xfe\xff\x59\x29"]) {
    assert.equal(decodeText(bytesOf(marked)), "天");
  }
});

Deno.test("R-1 a byte that is not UTF-8 is replaced, with no second try and no harm to what follows", () => {
  assert.equal(decodeText(bytesOf("caf\xe9];")), "caf\ufffd];");
});

Deno.test("R-1 tidied text has one kind of line end and no invisible characters", () => {
  assert.equal(tidyText("a\r\nb\rc\r\r\nd\n\n\ufeffe\u200b\0\x1a"), "a\nb\nc\nd\n\ne");
});
