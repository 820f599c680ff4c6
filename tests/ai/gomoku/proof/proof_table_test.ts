import assert from "node:assert/strict";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { NEVER, ProofTable } from "../../../../ai/gomoku/proof/proof_table.ts";

function tableWithProof() {
  const table = new ProofTable(4096);
  table.beginRun();
  table.setProved(7, 99);
  table.store(1, 2);
  table.setProved(0, NO_CELL);
  return table;
}

Deno.test("E-4 a proof outlasts its run, and serves only its own position and a limit that it keeps to", () => {
  const table = tableWithProof();
  table.beginRun();
  assert(table.probe(1, 2, 7));
  assert.deepEqual([table.proof, table.plies, table.move], [0, 7, 99]);
  assert.deepEqual([table.probe(1, 2, 6), table.probe(1, 3, 7), table.probe(1 + 2 ** 20, 2, 7)], [false, false, false]);
});

Deno.test("E-5 a disproof lapses with its run, since the next may allow more plies", () => {
  const table = tableWithProof();
  Object.assign(table, { proof: NEVER, disproof: 0 }).store(3, 4);
  assert(table.probe(3, 4, 9));
  table.beginRun();
  assert(!table.probe(3, 4, 9));
});

Deno.test("E-5 clearing forgets proofs too", () => {
  const table = tableWithProof();
  table.clear(Infinity);
  assert(!table.probe(1, 2, 7));
});
