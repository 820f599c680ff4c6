import assert from "node:assert/strict";
import { assertFails } from "../../support/assertions.ts";
import { bytesOf, libraryOf, movesOf, read, SAMPLES } from "../../support/sample_records.ts";

const MISLEADING = ["Good game (;D", "{Club night}", "Piskvorky club", "see (;B[aa]) there", "<Club> <database>", "(;"];

Deno.test("R-1 no title, name or comment decides a format", () => {
  for (const text of MISLEADING) {
    const files = [
      `${text}\nh8 i9 j10`,
      `# ${text}\nh8 i9 j10`,
      SAMPLES.playOk.replace('"A"', `"${text}"`),
      SAMPLES.psq.replace("A.zip", text),
      SAMPLES.save.replace("{", `{"names":{"black":"${text}"},`),
      SAMPLES.sgf.replace("C[x]", `C[\n${text.replace("]", "\\]")}\n${SAMPLES.psq}h8 a1\n]`),
    ];
    for (const file of files) assert.equal(movesOf(file), "h8 i9 j10", file);
    assert.equal(movesOf(libraryOf(`\x78\x48${text}\0\0`)), "h8");
  }
});

Deno.test("R-1 structure counts for more than an extension", () => {
  for (const sample of Object.values(SAMPLES)) {
    for (const name of ["a.sgf", "a.lib", "a.pos", "a.rec", "a.sav"]) {
      assert.equal(movesOf(sample, { name }), movesOf(sample), `${name}: ${sample}`);
    }
  }
});

Deno.test("R-3 a binary file is named, or called no record, and none of its bytes is echoed", () => {
  assertFails(() => read(bytesOf("\x89PNG\r\n\x1a\n")), /^It is a PNG image, not a game record\.$/);
  assertFails(() => read(bytesOf("PK\x03\x04(;B[hh])")), /^It is a zip archive/);
  for (const bytes of ["\x01\x02secret", "\xfa\xfb\xfcsecret", "\0\0\0\0"]) {
    assertFails(() => read(bytesOf(bytes)), /^It is not a game record: its format is unknown\.$/);
  }
});

Deno.test("R-1 a Gomocalc link is read, alone or in a sentence", () => {
  for (
    const text of [
      "https://www.gomocalc.com/#/h8i9j10",
      "gomocalc.com/#/h8i9j10",
      "Look at https://gomocalc.com/#/h8i9j10 now",
    ]
  ) {
    assert.equal(movesOf(text), "h8 i9 j10");
  }
  assertFails(() => read("https://www.gomocalc.com/#/about"), /is not SGF/);
});

Deno.test("R-1 a Yixin save gives the height first, and counts rows from 0 at the top", () => {
  const text = "6\n9\n2\n0 0\n5 8\n";
  assert.deepEqual([read(text).game.settings.columns, movesOf(text)], [9, "a6 i1"]);
  assertFails(() => read("6\n9\n3\n0 0\n5 8\n"), /says that it has 3 moves, but it has 2/);
});
