import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomLibrary } from "../../../../bench/large_records.ts";
import { formatLibrary } from "../../../../lib/records/renlib/writer.ts";
import { encoderFor } from "../../../../lib/records/text/encode_charset.ts";
import { writeRecord } from "../../../../lib/records/write.ts";
import { assertFails, said } from "../../../support/assertions.ts";
import { libraryOf, read, STUDY } from "../../../support/sample_records.ts";

Deno.test("R-9 a library is written byte for byte as it was read, also by way of SGF and a save", () => {
  const small = libraryOf("\0\x08Root\0\0\x78\x1cTop\bA\r\nB\0\0\x69\xc9\0\x01Hi\0\0a\0\x01\x43\0\x01bb\0\0");
  for (const bytes of [small, randomLibrary(1000)]) {
    const { tree } = read(bytes);
    for (const same of [tree, ...["sgf", "json"].map((format) => read(writeRecord(tree, format).text).tree)]) {
      assert.deepEqual(formatLibrary(same), { content: new Uint8Array(bytes), warnings: [] });
    }
  }
});

Deno.test("R-9 a library says what it cannot hold", () => {
  assert.match(said(formatLibrary(read(STUDY).tree).warnings), /header.*marks.*--output-encoding/);
  assertFails(() => formatLibrary(read("p1").tree), /always 15x15/);
  assertFails(() => formatLibrary(read("(;AB[aa])").tree), /empty board/);
});

Deno.test("R-9 a library's text can be in a code page, and a character that it lacks is reported", () => {
  const { tree } = read("(;RU[renju];B[hh]C[天Я])");
  const [chinese, russian] = ["gbk", "cp1251"].map((name) => formatLibrary(tree, encoderFor(name)));
  assert.deepEqual(Buffer.from(chinese.content), libraryOf("\0\0\x78\x48\xcc\xec\xa7\xc1\0\0"));
  assert.deepEqual(Buffer.from(russian.content), libraryOf("\0\0\x78\x48?\xdf\0\0"));
  assert.match(said(russian.warnings), /characters that windows-1251 lacks/);
});
