import assert from "node:assert/strict";
import { createGomokuBot } from "../../../ai/mod.ts";
import { mainLine } from "../../../lib/gomoku/history/tree.ts";
import { review, solve } from "../../../lib/library/analysis.ts";
import { after } from "../../support/games.ts";

const { advise } = createGomokuBot();

Deno.test("A-3 solve tells a win, no win and an unfinished search apart", async () => {
  const result = async (by, nodes) =>
    (await solve(after("j10 a1 k10 a3 j11 a19"), advise, { by, limits: { nodes } })).result;
  assert.deepEqual([await result("threats", 50_000), await result("fours", 50_000), await result("threats", 1)], [
    "win",
    "none",
    "unknown",
  ]);
});

Deno.test("A-3 a review explains its marked moves, in its list and in its tree, and can be called off", async () => {
  const game = after("h8 h9 i8 i9 j8 j9 k8 g8 a1 l8");
  const { moves, blackChances, tree } = await review(game, advise, { limits: { nodes: 300 } });
  assert.deepEqual([moves.length, blackChances.length, moves[8].winIn, moves[0].explanation], [10, 11, 1, null]);
  assert.match(moves[8].explanation, /^Missed win.*l8/);
  assert([...mainLine(tree.root)][8].comment.includes(moves[8].explanation));
  await assert.rejects(review(game, advise, { signal: AbortSignal.abort() }), { name: "AbortError" });
});
