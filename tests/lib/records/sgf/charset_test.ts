import assert from "node:assert/strict";
import { decodeRecord } from "../../../../lib/records/sgf/charset.ts";
import { assertFails } from "../../../support/assertions.ts";
import { bytesOf, movesOf, read } from "../../../support/sample_records.ts";

const gameBy = (charset, name) => bytesOf(`(;CA[${charset}]PB[${name}];B[hh];W[ig])`);

Deno.test("R-1 SGF is read in its declared charset, even where half of a character is a bracket or a backslash", () => {
  const names = [["gb2312", "\xcc\xec", "天"], ["Shift_JIS", "\x8d]\x95\\", "江表"], ["Big5", "\xa5\\", "功"]];
  for (const [charset, bytes, name] of names) {
    const { tree, game } = read(gameBy(charset, bytes));
    assert.deepEqual([tree.header.names.black, game.moves.length], [name, 2]);
  }
});

Deno.test("R-1 a false or unknown charset that hides no bracket costs no move", () => {
  for (const charset of ["UTF-8", "UTF-16", "unicode", "ISO-8859-1", "Klingon"]) {
    assert.equal(movesOf(gameBy(charset, "caf\xe9")), "h8 i9", charset);
  }
  assert.equal(movesOf(gameBy("gb2312", "\xe5\xa4\xa9\xe5\x9c\xb0")), "h8 i9");
});

Deno.test("R-3 a false charset that hides a closing bracket is refused by name, rather than losing a move", () => {
  for (const rest of [";B[hh];W[ig])", "SZ[19];B[hh])", "\n(;B[hh])(;B[aa]))", ")\n"]) {
    assertFails(() => decodeRecord(bytesOf(`(;CA[gb2312]PB[\xe5\xa4\xa9]${rest}`)), /CA\[gb2312\].*another charset/);
  }
});

Deno.test("R-6 a name that only looks like a hidden bracket is text", () => {
  assert.equal(read(gameBy("gb2312", "\xcc\xec;B[aa")).tree.header.names.black, "天;B[aa");
});
