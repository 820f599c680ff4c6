import assert from "node:assert/strict";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { NEVER, ProofTable } from "../../../../ai/gomoku/proof/proof_table.ts";

const newMemory = () => new ArrayBuffer(ProofTable.bytesFor(1 << 16));

function tableWithProof(memory = newMemory()) {
  const table = new ProofTable(memory);
  table.beginRun(1);
  table.setProved(7, 99);
  table.store(1, 2, 10);
  table.setProved(0, NO_CELL);
  return table;
}

Deno.test("E-4 a proof outlasts its question, and serves only its own position and a limit that it keeps to", () => {
  const table = tableWithProof();
  table.begin(5, false);
  table.beginRun(2);
  assert(table.probe(1, 2, 7));
  assert.deepEqual([table.proof, table.plies, table.move], [0, 7, 99]);
  assert.deepEqual([table.probe(1, 2, 6), table.probe(1, 3, 7), table.probe(1 + 2 ** 20, 2, 7)], [false, false, false]);
});

Deno.test("E-5 a disproof serves only searches of the same question with the same limits", () => {
  const table = tableWithProof();
  table.setDisproved(NEVER);
  table.store(3, 4, 10);
  const isFoundIn = (limits) => (table.beginRun(limits), table.probe(3, 4, 9));
  assert.deepEqual([isFoundIn(2), isFoundIn(1)], [false, true]);
  table.begin(5, false);
  assert(!isFoundIn(1));
});

Deno.test("E-5 clearing leaves the memory as new, after few stores or many", () => {
  for (const count of [10, 50_000]) {
    const memory = newMemory();
    const table = tableWithProof(memory);
    for (let hash = 0; hash < count; hash++) table.store(hash, hash + 1, 1);
    table.clear();
    assert(new Uint8Array(memory).every((byte) => byte === 0));
  }
});

Deno.test("E-5 what earlier questions left gives way to the present one, however much work it took", () => {
  const table = new ProofTable(newMemory());
  const storeFour = (age, nodes) => {
    table.begin(age, false);
    table.beginRun(1);
    table.setDisproved(NEVER);
    const hashes = [1, 2, 3, 4].map((hash) => 10 * age + hash);
    for (const hash of hashes) table.store(0, hash, nodes);
    return hashes;
  };
  storeFour(1, 1e6);
  assert(storeFour(2, 1).every((hash) => table.probe(0, hash, 9)));
});

Deno.test("E-12 threads see each other's proofs, and where the others are at work", () => {
  const memory = newMemory();
  const [mine, theirs] = [new ProofTable(memory), tableWithProof(memory)];
  theirs.markBusy(5, 1);
  assert(mine.probe(1, 2, 7) && mine.isBusy(5) && !mine.isBusy(6));
  theirs.markBusy(5, -1);
  assert(!mine.isBusy(5));
});
