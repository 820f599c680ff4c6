import assert from "node:assert/strict";
import { diceView } from "../../../../../lib/features/dice/view/screen.ts";
import { drawScoreTable, drawStandings } from "../../../../../lib/features/dice/terminal/panel.ts";
import { dice, diceBot, rerolled } from "../../../../support/play.ts";
import { blankFrame, rowsOf } from "../../../../support/program.ts";

Deno.test("T-5 a narrow score table drops the columns of odds that do not fit", async () => {
  const { scoreTable } = diceView(diceBot, rerolled(await dice(["human"], {}, true), 1), {});
  const titles = (columns) => {
    const frame = blankFrame(columns);
    drawScoreTable(frame, 0, 0, scoreTable);
    return rowsOf(frame)[0].trim().split(/ +/).slice(2);
  };
  assert.deepEqual([80, 35, 24].map(titles), [["best", "yours"], ["best"], []]);
});

Deno.test("T-5 a duel's standings are at either side of its round", async () => {
  const frame = blankFrame(70, 1);
  drawStandings(frame, { x: 0, y: 0, width: 70 }, diceView(diceBot, await dice(["human", "casual"]), {}));
  assert.match(rowsOf(frame)[0], /^(?=.{70}$) You {2}0 {2}--- +Round 1\/2 +Casual bot {2}0 {2}---$/);
});
