import assert from "node:assert/strict";
import { lineRulesFor } from "../../../../ai/gomoku/board/line_rules.ts";
import { BROKEN_FOUR, SOLID_FOUR } from "../../../../ai/gomoku/board/shapes.ts";
import { threatTable } from "../../../../ai/gomoku/threats/threat_table.ts";
import { BANNED, WINNING_FOUR } from "../../../../ai/gomoku/threats/threats.ts";

Deno.test("E-1 one code is a ban for Black and a win for White in renju, on any two axes", () => {
  const tables = lineRulesFor({ rules: "renju", win: 5 }).map(threatTable);
  for (const [first, second] of [[0, 4], [12, 0], [8, 4]]) {
    const code = (SOLID_FOUR << first) | (BROKEN_FOUR << second);
    assert.deepEqual(tables.map((table) => table[code]), [BANNED, WINNING_FOUR]);
  }
});
