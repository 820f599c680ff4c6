import assert from "node:assert/strict";
import { createGomokuBot } from "../../../../../ai/gomoku/bot.ts";
import { withFreeMove } from "../../../../../lib/features/study/model/study.ts";
import { findDefences } from "../../../../../lib/features/study/model/defences.ts";
import { findThreat, Searches } from "../../../../../lib/features/study/model/engine.ts";
import { names, setUp } from "../../../../support/games.ts";

const { advise } = createGomokuBot();

async function defencesOf(black, white, settings = {}) {
  const game = setUp(black, white, { rows: 15, columns: 15, rules: "freestyle", ...settings }, "white");
  const found = {};
  const pace = { isSliced: false, mostMs: Infinity };
  const searches = new Searches(advise, pace, new AbortController().signal, (news) => Object.assign(found, news));
  const threat = await findThreat(searches, withFreeMove(game));
  if (threat === "none") return threat;
  await findDefences(searches, game, threat);
  const { holding, delaying, unsettled, isEveryMove } = found.defences;
  return [...[holding, delaying, unsettled].map(names), isEveryMove];
}

Deno.test("Y-3 an open three has two defences, a split one three, and a four of one's own only delays", async () => {
  assert.deepEqual(await defencesOf("h8 i8 j8", "a15"), ["g8 k8", "", "", true]);
  assert.deepEqual(await defencesOf("g8 i8 j8", "a15"), ["f8 h8 k8", "", "", true]);
  assert.deepEqual(await defencesOf("h8 i8 j8", "a1 b1 c1"), ["g8 k8", "d1 e1", "", true]);
});

Deno.test("Y-3 nothing holds against an open four, and a lone stone is no threat", async () => {
  assert.deepEqual(await defencesOf("g8 h8 i8 j8", "a15"), ["", "", "", true]);
  assert.equal(await defencesOf("a1", "h8"), "none");
});

Deno.test("Y-3 on a large board only the moves near the threat are tried, and that is said", async () => {
  assert.deepEqual(await defencesOf("h8 i8 j8", "a15", { rows: 40, columns: 40 }), ["g8 k8", "", "", false]);
});
