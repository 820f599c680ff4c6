import assert from "node:assert/strict";
import { createGame, treeOf } from "../../../lib/gomoku/mod.ts";
import { readRecord, readRecords, writeRecord } from "../../../lib/library/records.ts";

const SGF = "(;GM[4]CA[gb2312]SZ[15]RU[renju];B[hh](;W[ig]C[天])(;W[hg]))";

Deno.test("A-3 a record given as text is not decoded again, and keeps its variations and comments", () => {
  const { tree } = readRecord(SGF);
  for (const format of ["sgf", "json", "lib"]) {
    const { children } = readRecord(writeRecord(tree, format).content).tree.root.children[0];
    assert.deepEqual(children.map(({ comment }) => comment), ["天", undefined], format);
  }
});

Deno.test("A-3 the options choose a record's game and override its settings", () => {
  const { game } = readRecord(`${SGF}(;GM[4]SZ[15];B[aa])`, { game: 2, settings: { rules: "standard" } });
  assert.deepEqual([game.moves.length, game.settings.rules], [1, "standard"]);
});

Deno.test("A-3 what cannot be read or written is a value, and an impossible argument throws", () => {
  assert.match(readRecord("h8 h8").message, /h8/);
  assert.deepEqual([...readRecords("")], [{ ok: false, message: "It is empty." }]);
  assert.match(writeRecord(treeOf(createGame({ rows: 99, columns: 99 })), "sgf").message, /52/);
  assert.throws(() => writeRecord(treeOf(createGame()), "pgn"), RangeError);
  assert.throws(() => readRecord(undefined), RangeError);
});
