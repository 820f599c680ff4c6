import assert from "node:assert/strict";
import { provedVariation, searchedVariations } from "../../../../ai/gomoku/analysis/variations.ts";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { scoreOfResult } from "../../../../ai/gomoku/search/scores.ts";
import { localAdvisor } from "../../../../ai/gomoku/workers/local_advisor.ts";
import { loadPicture } from "../../../support/engine.ts";
import { after, points } from "../../../support/games.ts";

const { context, at } = loadPicture("freestyle", "black", "a X O b");
const chancesOf = (...moves) =>
  searchedVariations(context, moves.map((move) => ({ cell: at.a, bias: 0, ...move }))).map(({ chance }) => chance);

Deno.test("E-11 a proof is certain, and its line leaves out the passes", () => {
  const proof = { line: [at.a, NO_CELL, at.b], plies: 3 };
  assert.deepEqual(provedVariation(context, proof, 1), { line: points("e5 h5"), chance: 1, winIn: 3 });
  assert.deepEqual(provedVariation(context, proof, -1), { line: points("e5 h5"), chance: 0, winIn: -3 });
});

Deno.test("E-11 a win or a loss that is only seen is never called certain", () => {
  const [win, loss] = chancesOf({ score: scoreOfResult(5, 0) }, { score: scoreOfResult(-4, 0) });
  assert(win > 0.99 && win < 1 && loss > 0 && loss < 0.01);
});

Deno.test("E-11 a chance leaves out the move's bias, and never exceeds the one before", () => {
  assert.deepEqual(chancesOf({ score: 300, bias: 300 }, { score: 200 }), [0.5, 0.5]);
});

Deno.test("E-11 the chance of a draw leaves room for a win and a loss, and only the network gives one", async () => {
  const bot = localAdvisor();
  const { chance, drawChance } = await bot(after("j10 k11 a1"), { limits: { nodes: 2000 } });
  assert(drawChance > 0 && drawChance / 2 < Math.min(chance, 1 - chance), `${chance} ${drawChance}`);
  assert.equal((await localAdvisor({ networks: [] })(after("j10 k11 a1"), { level: 5 })).drawChance, undefined);
});

Deno.test("E-11 a quiet opening is called drawn on 9x9, and not on 20x20", async () => {
  const drawChance = async (side) =>
    (await localAdvisor()(after("e5 e6 f6 d4", { rows: side, columns: side }), { limits: { nodes: 2000 } })).drawChance;
  assert(await drawChance(9) > 0.5);
  assert(await drawChance(20) < 0.02);
});
