import assert from "node:assert/strict";
import { createGame } from "../../../../lib/gomoku/game.ts";
import { BitReader, BitWriter, NumberModel } from "../../../../lib/gomoku/proof/coder.ts";
import { readProof, readProofs, writeProof } from "../../../../lib/gomoku/proof/file.ts";
import { checkProofs } from "../../../../lib/gomoku/proof/check/verify.ts";
import { BY_FOURS } from "../../../../lib/gomoku/proof/plan.ts";
import { Proof } from "../../../../lib/gomoku/proof/proof.ts";
import { Random } from "../../../../lib/random.ts";
import { quietProof } from "../../../support/proofs.ts";

Deno.test("W-4 numbers of every size read back, and likely ones take little room", () => {
  const random = new Random(1);
  const write = (numbers) => {
    const [writer, model] = [new BitWriter(), new NumberModel()];
    numbers.forEach((number) => model.code(writer, number, 0));
    return writer.finish();
  };
  const numbers = Array.from({ length: 5000 }, () => random.below(2 ** random.below(30)));
  const [reader, model] = [new BitReader(write(numbers)), new NumberModel()];
  assert.deepEqual(numbers.map(() => model.code(reader, 0, 0)), numbers);
  assert(write(new Array(5000).fill(77)).length < 100);
});

Deno.test("W-4 a proof reads back as it was", async () => {
  const proof = await quietProof();
  const read = readProof(writeProof(proof));
  assert.deepEqual([read.settings, read.winner, read.root], [proof.settings, proof.winner, proof.root]);
  assert.deepEqual(read.entries, proof.entries);
});

Deno.test("W-4 proofs that share their plans share a file, in which each is checked, and none can be lost", async () => {
  const proof = await quietProof();
  const other = new Proof({ ...proof.settings, rules: "caro" }, proof.winner, proof.root).with([]);
  const [single, twice] = [[], [proof]].map((others) => writeProof(proof, undefined, others));
  assert(twice.length < 1.6 * single.length);
  assert.deepEqual(readProofs(twice).map(({ entries }) => entries), [proof.entries, proof.entries]);
  assert.throws(() => readProof(twice), /several proofs/);
  assert.equal((await checkProofs(readProofs(twice))).fault, null);
  assert.match((await checkProofs(readProofs(writeProof(proof, undefined, [other])))).fault, /not finished/);
});

Deno.test("W-4 a full part of finished entries stays as it is while the proof grows", () => {
  const entry = (cell, cited = []) => ({
    position: { stones: [[0, 1], [cell]], turn: 1 },
    plan: BY_FOURS,
    cited,
    plies: 1,
    positions: 1,
  });
  const proof = new Proof(createGame().settings, "black", entry(2).position).with([entry(2, [3])]);
  for (let cell = 3; cell < 300; cell++) proof.add(entry(cell));
  const before = JSON.parse(writeProof(proof)).proofs[0].parts;
  proof.add({ ...entry(2), position: { stones: [[0, 1], [2, 3]], turn: 0 } });
  const after = JSON.parse(writeProof(proof)).proofs[0].parts;
  assert.deepEqual(after.map((part, index) => part === before[index]).slice(0, 2), [true, false]);
});

Deno.test("W-4 a file that is cut off, altered or of another kind is refused", async () => {
  const text = writeProof(await quietProof());
  const file = JSON.parse(text);
  for (const other of ["", "null", "[]", text.slice(0, -20)]) assert.throws(() => readProof(other), /not a proof/);
  assert.throws(() => readProof({ ...file, version: 99 }), /another version/);
  const changes = [{ rows: 1e6 }, { winner: 1 }, { proofs: 5 }, { proofs: [], checksum: 0 }];
  const [{ rules, parts }] = file.proofs;
  const proofs = [{ rules: "go", parts }, { rules, parts: 5 }, { rules, parts: parts.with(0, `#${parts[0]}`) }];
  for (const change of [...changes, ...proofs.map((proof) => ({ proofs: [proof] }))]) {
    assert.throws(() => readProof({ ...file, ...change }), /damaged/);
  }
});
