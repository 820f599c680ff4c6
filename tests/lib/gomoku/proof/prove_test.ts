import assert from "node:assert/strict";
import { createProver } from "../../../../ai/mod.ts";
import { SMALL_SETTINGS } from "../../../../bench/proof/small_games.ts";
import { agreementTrial, SEARCHING_BOT } from "../../../../bench/proof/trials.ts";
import { pass } from "../../../../lib/gomoku/game.ts";
import { checkProof } from "../../../../lib/gomoku/proof/check/verify.ts";
import { readProof, writeProof } from "../../../../lib/gomoku/proof/file.ts";
import { merge, prove } from "../../../../lib/gomoku/proof/prove.ts";
import { Random } from "../../../../lib/random.ts";
import { setUp } from "../../../support/games.ts";
import { begunProof, quietLoss, quietProof } from "../../../support/proofs.ts";

const faultOf = async (proof) => (await checkProof(proof)).fault;

Deno.test("W-1 prover and checker agree with trying everything, under every rule set", async () => {
  const random = new Random(1);
  const results = new Set();
  for (const settings of SMALL_SETTINGS) results.add(await agreementTrial(settings, random, 5));
  assert.deepEqual([...results].sort(), ["loss", "unknown", "win"]);
});

Deno.test("W-1 a side that can draw by a second pass is not proved to lose", async () => {
  const position = (turn) => setUp("b4 c4 d4 e4", "a1", { rules: "renju", rows: 7, columns: 7 }, turn);
  const resultOf = async (game) => (await prove(game, SEARCHING_BOT, { limits: { nodes: 5000 } })).result;
  assert.deepEqual([await resultOf(position("white")), await resultOf(pass(position("black")).game)], [
    "loss",
    "unknown",
  ]);
});

Deno.test("W-5 a proof that is stopped again and again goes on from its file to the end", async () => {
  let answer;
  let runs = 0;
  do {
    const earlier = answer && readProof(writeProof(answer.proof()));
    answer = await prove(quietLoss(), SEARCHING_BOT, { limits: { nodes: 3000 }, earlier });
    assert.equal(answer.open > 0, answer.result === "unknown");
  } while (answer.open > 0 && ++runs < 50);
  assert(runs > 0);
  assert.deepEqual([answer.result, await faultOf(answer.proof())], ["loss", null]);
});

Deno.test("W-5 parts are each unfinished, and merge into a whole", async () => {
  const parts = [];
  for (const index of [0, 1]) {
    const earlier = begunProof();
    parts.push((await prove(quietLoss(), SEARCHING_BOT, { earlier, part: { index, count: 2 } })).proof());
    assert.match(await faultOf(parts[index]), /not finished/);
  }
  assert.equal(await faultOf(merge(parts)), null);
});

Deno.test("W-5 a proof under other rules lends the entries that still hold", async () => {
  const model = await quietProof();
  const proof = (await prove(quietLoss("standard"), SEARCHING_BOT, { model })).proof();
  assert.equal(await faultOf(proof), null);
  assert([...proof.entries].some(([key, { plan }]) => plan.move === model.entries.get(key)?.plan.move));
  assert.throws(() => merge([model, proof]), /same board, rules and winner/);
});

Deno.test("W-5 Workers prove, and stop when told", async () => {
  const bot = createProver({ workers: true });
  const limits = { threads: 2 };
  const answer = await prove(quietLoss(), bot, { limits, earlier: begunProof() });
  assert.deepEqual([answer.result, await faultOf(answer.proof())], ["loss", null]);
  const stopped = await prove(setUp("h8", "h9", { rules: "caro" }), bot, { limits, signal: AbortSignal.timeout(1) });
  assert.deepEqual([stopped.result, stopped.open], ["unknown", 1]);
});
