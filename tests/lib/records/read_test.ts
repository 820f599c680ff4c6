import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readGames, readRecord } from "../../../lib/records/read.ts";
import { assertFails, said } from "../../support/assertions.ts";
import { bytesOf, movesOf, read, SAMPLES } from "../../support/sample_records.ts";

Deno.test("R-1 every format is told from its content, in any encoding and line ending", () => {
  for (const sample of Object.values(SAMPLES)) {
    const windows = `\ufeff\n${sample.replaceAll("\n", "\r\n\r\n")}`;
    const wide = Buffer.from(windows, "utf16le");
    const unmarked = wide.subarray(2);
    for (const form of [sample, windows, sample.replaceAll("\n", "\r"), wide, Buffer.from(wide).swap16(), unmarked]) {
      assert.equal(movesOf(form), "h8 i9 j10", sample);
    }
  }
});

Deno.test("R-3 an empty file and a huge one are refused", () => {
  assertFails(() => read(""), /empty/);
  assertFails(() => readRecord(new Uint8Array(256 * 1024 * 1024 + 1)), /256 MB/);
});

Deno.test("R-2 a bad game costs only itself when a file is read game by game", () => {
  const games = readGames(Buffer.from("(;B[aa])(;B[aa];W[aa])(;B[bb])"));
  assert.deepEqual(Array.from(games, ({ ok }) => ok), [true, false, true]);
});

Deno.test("R-1 a given charset counts for more than a declared one, and is suggested when text is lost", () => {
  const bytes = bytesOf("(;CA[UTF-8]PB[\xdf\xed];B[hh])");
  assert.match(said(read(bytes).notes), /--encoding/);
  assert.equal(read(bytes, { encoding: "windows-1251" }).tree.header.names.black, "Ян");
});
