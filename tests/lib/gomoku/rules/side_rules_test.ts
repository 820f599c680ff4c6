import assert from "node:assert/strict";
import { AT_LEAST, EXACT, isWinningRun } from "../../../../lib/gomoku/rules/side_rules.ts";

Deno.test("G-3 a run of the win length always wins, a shorter one never, and a longer one by the side's rules", () => {
  const wins = (side) => [3, 4, 5, 9].map((length) => isWinningRun(side, [], { length }, 4));
  assert.deepEqual(wins(EXACT), [false, true, false, false]);
  assert.deepEqual(wins(AT_LEAST), [false, true, true, true]);
});
