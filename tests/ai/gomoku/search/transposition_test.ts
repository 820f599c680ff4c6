import assert from "node:assert/strict";
import { CELL_MASK } from "../../../../ai/gomoku/board/grid.ts";
import { scoreOfResult } from "../../../../ai/gomoku/search/scores.ts";
import {
  AT_LEAST,
  AT_MOST,
  BYTES_PER_ENTRY,
  EXACT,
  TranspositionTable,
} from "../../../../ai/gomoku/search/transposition.ts";

const newTable = () => new TranspositionTable(new ArrayBuffer(64 * BYTES_PER_ENTRY));
const entryOf = (table, ...key) => table.probe(...key) && [table.move, table.score, table.depth, table.bound];

Deno.test("E-11 an entry comes back whole, and only for both halves of its hash", () => {
  const table = newTable();
  table.store(5, -7, 0, CELL_MASK, -123, 80, AT_MOST);
  assert.deepEqual(entryOf(table, 5, -7, 0), [CELL_MASK, -123, 80, AT_MOST]);
  assert.deepEqual([entryOf(table, 5, -8, 0), entryOf(table, 5 + 1024, -7, 0)], [false, false]);
  table.clear(Infinity);
  assert(!table.probe(5, -7, 0));
});

Deno.test("E-11 a win or a loss keeps its distance when it is met again at another ply", () => {
  for (const plies of [5, -6]) {
    const table = newTable();
    table.store(1, 2, 8, 9, scoreOfResult(plies, 8), 16, EXACT);
    assert.equal(entryOf(table, 1, 2, 3)[1], scoreOfResult(plies, 3));
  }
});

Deno.test("E-11 a deep entry outlasts shallow ones, until it is some searches old", () => {
  const table = newTable();
  const crowd = () => [11, 12, 13].forEach((highHash) => table.store(1, highHash, 0, 9, 0, 16, EXACT));
  table.store(1, 2, 0, 9, 50, 160, EXACT);
  table.store(1, 2, 0, 8, 70, 16, AT_LEAST);
  crowd();
  assert.deepEqual(entryOf(table, 1, 2, 0), [9, 50, 160, EXACT]);
  table.begin(9, Infinity);
  crowd();
  assert(!table.probe(1, 2, 0));
});

Deno.test("E-12 an entry that two threads have torn matches no position", () => {
  for (let word = 0; word < 4; word++) {
    const [table, other] = [newTable(), newTable()];
    table.store(0, 2, 0, 9, 50, 160, EXACT);
    other.store(0, 3, 0, 8, 70, 16, AT_LEAST);
    new Int32Array(table.memory)[word] = new Int32Array(other.memory)[word];
    assert(!table.probe(0, 2, 0) && !table.probe(0, 3, 0));
  }
});

Deno.test("E-12 threads find each other's entries, though one of them has had a longer search alone", () => {
  const memory = new ArrayBuffer(4096 * BYTES_PER_ENTRY);
  const [main, helper] = [new TranspositionTable(memory), new TranspositionTable(memory)];
  main.begin(1, 4000);
  for (const table of [main, helper]) table.begin(2, 100, true);
  helper.store(1234, 2, 0, 9, 50, 160, EXACT);
  assert.deepEqual(entryOf(main, 1234, 2, 0), [9, 50, 160, EXACT]);
});
