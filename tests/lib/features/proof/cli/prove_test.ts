import assert from "node:assert/strict";
import { SEARCHING_BOT } from "../../../../../bench/proof/trials.ts";
import { writeProof } from "../../../../../lib/gomoku/proof/file.ts";
import { checkProof, prove } from "../../../../../lib/library/analysis.ts";
import { readRecord } from "../../../../../lib/library/records.ts";
import { assertBadUsage, fives, json } from "../../../../support/program.ts";
import { begunProof, QUIET_LOSS, quietLoss, quietProof } from "../../../../support/proofs.ts";

const bots = { prover: () => Promise.resolve(SEARCHING_BOT) };

Deno.test("W-7 parts are proved, merged, checked, and then answer from their file", async () => {
  const options = { bots, files: { "all.json": writeProof(begunProof()) } };
  const base = await json(`gomoku prove ${QUIET_LOSS} --depth 1 --output all.json`, options);
  assert.deepEqual([base.result, base.best, base.winIn, base.open > 1], ["unknown", null, null, true]);
  const unfinished = await fives("gomoku prove check all.json --json", options);
  assert.deepEqual([unfinished.ending, JSON.parse(unfinished.output).valid], ["outside", false]);

  for (const part of [1, 2]) {
    options.files[part] = options.files["all.json"];
    await fives(`gomoku prove --part ${part}/2 --depth 99 --output ${part}`, options);
  }
  assert.match(
    (await fives("gomoku prove merge 1 2 --output all.json", options)).output,
    /a proof that Black wins after c3/,
  );
  const { result, winIn, positions, open } = await json(`gomoku prove ${QUIET_LOSS} --output all.json`, options);
  assert.deepEqual([result, winIn < 0, open], ["loss", true, 0]);
  const finding = await json("gomoku prove check all.json", options);
  assert.deepEqual([finding.valid, finding.fault, finding.positions > 0, positions > 0], [true, null, true, true]);
});

Deno.test("W-7 a proof is exported as SGF and as a RenLib library", async () => {
  const options = { bots, files: {} };
  for (const name of ["win.sgf", "win.lib"]) {
    const command = `gomoku prove --rules renju --moves 'h8 a1 h9 a3 h10 a5' --nodes 1000 --export ${name}`;
    assert.match((await fives(command, options)).output, /^Black wins within 3 plies, starting with h(7|11)\./);
    assert.equal(readRecord(options.files[name], { name }).game.outcome, "black");
  }
});

Deno.test("W-7 a file that is no proof, or is another position's, is left as it was", async () => {
  const files = { "notes.txt": "mine", "other.json": writeProof(await quietProof()) };
  const before = { ...files };
  for (const command of ["prove", "prove merge other.json"]) {
    assert.match(
      (await fives(`gomoku ${command} --output notes.txt`, { bots, files })).errors,
      /notes.txt: This is not a proof/,
    );
  }
  assert.match(
    (await fives("gomoku prove --moves h8 --output other.json", { bots, files })).errors,
    /another position/,
  );
  assert.equal((await json("gomoku prove check notes.txt", { bots, files })).valid, false);
  assert.deepEqual(files, before);
});

Deno.test("W-7 bad arguments are refused", async () => {
  await assertBadUsage(
    ["--part 3/2 --output a", "--part x --output a"].map((rest) => `gomoku prove ${rest}`),
    /like 3\/8/,
  );
  await assertBadUsage(["gomoku prove --part 1/2", "gomoku prove merge a", "gomoku prove --output a.sgf"], /--output/);
  await assertBadUsage(["gomoku prove check", "gomoku prove --export a.txt"], /FILE|\.lib/);
  await assertBadUsage(["gomoku prove 100 100"], /at most 2500 squares/);
  await assertBadUsage(["gomoku prove --add-black 'a1 a2 a3 a4 a5'"], /over/);
});

Deno.test("W-7 the library proves, goes on from a file, and checks", async () => {
  const first = await prove(quietLoss(), SEARCHING_BOT, { limits: { depth: 1 }, file: writeProof(begunProof()) });
  assert.deepEqual([first.result, first.tree(), (await checkProof(first.file(), SEARCHING_BOT)).valid], [
    "unknown",
    null,
    false,
  ]);
  const last = await prove(quietLoss(), SEARCHING_BOT, { limits: { depth: 99 }, file: first.file() });
  assert.deepEqual([last.result, last.tree().root.children.length > 1], ["loss", true]);
  const { valid, fault } = await checkProof(last.file(), SEARCHING_BOT);
  assert.deepEqual([valid, fault], [true, null]);
  await assert.rejects(prove(quietLoss(), SEARCHING_BOT, { file: "{}" }), RangeError);
});
