import assert from "node:assert/strict";
import { decodeInCharset } from "../../../../lib/records/text/decode_charset.ts";
import { bytesOf } from "../../../support/sample_records.ts";

Deno.test("R-1 text is UTF-8 unless a charset that exists is declared", () => {
  assert.equal(decodeInCharset(bytesOf("\xe5\xa4\xa9")), "天");
  assert.equal(decodeInCharset(bytesOf("\xe5\xa4\xa9"), "no-such-charset"), "天");
  assert.equal(decodeInCharset(bytesOf("\xcc\xec"), "GB2312"), "天");
  assert.equal(decodeInCharset(bytesOf("caf\xe9"), "ISO-8859-1"), "café");
});

Deno.test("R-1 a byte-order mark counts for more than a declared charset, and is not part of the text", () => {
  for (const marked of ["\xef\xbb\xbf\xe5\xa4\xa9", "\xff\xfe\x29\x59", "\xfe\xff\x59\x29"]) {
    assert.equal(decodeInCharset(bytesOf(marked), "gb2312"), "天");
  }
});
