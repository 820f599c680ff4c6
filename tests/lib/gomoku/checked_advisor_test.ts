import assert from "node:assert/strict";
import { createGomokuBot } from "../../../ai/gomoku/bot.ts";
import { checkedAdvisor } from "../../../lib/gomoku/checked_advisor.ts";
import { after, points } from "../../support/games.ts";
import { analysisOf } from "../../support/play.ts";

Deno.test("E-11 the shortest win is the headline, and the shortest loss comes last", async () => {
  const lines = [["a1", 11], ["b1", 9], ["c1", -2], ["d1", null], ["e1", -6]].map(([name, winIn]) => ({
    line: points(name),
    winIn,
  }));
  const found = await checkedAdvisor(() => Promise.resolve(analysisOf("a1", { winIn: 11, lines })))(after(""));
  assert.deepEqual([found.best, found.winIn, found.lines.map(({ winIn }) => winIn)], [points("b1")[0], 9, [
    9,
    11,
    null,
    -6,
    -2,
  ]]);
});

Deno.test("A-3 an unknown limit throws", () =>
  assert.rejects(createGomokuBot().advise(after(""), { limits: { time: 5 } }), {
    name: "RangeError",
    message: /no limit "time"/,
  }));
