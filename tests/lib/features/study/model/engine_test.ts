import assert from "node:assert/strict";
import { findBest, Searches } from "../../../../../lib/features/study/model/engine.ts";
import { after } from "../../../../support/games.ts";
import { analysisOf } from "../../../../support/play.ts";

Deno.test("Y-3 the rounds grow, and neither a shallow search nor an estimate replaces a better answer", async () => {
  const answers = [{ depth: 8 }, { depth: 5 }, { depth: 3, winIn: 9 }, { depth: 20 }, { depth: 4, winIn: 7 }];
  const [asked, reported, controller] = [[], [], new AbortController()];
  const advisor = (_, { limits, onProgress }) => {
    asked.push(limits.ms);
    const found = answers.splice(0, 2).map((rest) => analysisOf("h8", { lines: [analysisOf("h8", rest)], ...rest }));
    onProgress(found[0]);
    if (answers.length === 0) controller.abort();
    return Promise.resolve(found.at(-1));
  };
  const pace = { isSliced: false, mostMs: Infinity };
  await findBest(new Searches(advisor, pace, controller.signal, ({ best }) => reported.push(best.depth)), after(""));
  assert.deepEqual([asked, [...new Set(reported)]], [[100, 200, 400], [8, 3, 4]]);
});
