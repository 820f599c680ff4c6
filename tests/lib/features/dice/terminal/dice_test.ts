import assert from "node:assert/strict";
import { drawDice } from "../../../../../lib/features/dice/terminal/dice.ts";
import { blankFrame, rowsOf } from "../../../../support/program.ts";

const DICE = [{ face: 1 }, { face: 2, mark: "reroll" }, { face: 3, mark: "hint" }, { face: 4 }, { face: 6 }];

Deno.test("T-5 at every size the dice have their pips and their marks", () => {
  for (const [columns, labels] of [[80, "1 2 reroll 3 hint 4 5"], [24, "1 2* 3? 4 5"]]) {
    const frame = blankFrame(columns, 9, { isAscii: true });
    const rows = rowsOf((drawDice(frame, 0, 9, DICE, assert.fail), frame)).filter(Boolean);
    assert.deepEqual([rows.join("").match(/O/g).length, rows.at(-1).trim().replace(/ +/g, " ")], [16, labels]);
  }
});
