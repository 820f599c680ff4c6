import assert from "node:assert/strict";
import { lineRulesFor, NO_BANS, RUN_BANS, sameLineRules, SHAPE_BANS } from "../../../../ai/gomoku/board/line_rules.ts";
import { WHITE } from "../../../support/engine.ts";

const of = (rules, win = 5) => lineRulesFor({ rules, win });

Deno.test("E-1 each side gets its own bans and its own rule on overlines", () => {
  const kinds = (rules) => of(rules).map(({ exact, bans }) => [exact, bans]);
  assert.deepEqual(kinds("freestyle"), [[false, NO_BANS], [false, NO_BANS]]);
  assert.deepEqual(kinds("house"), [[true, RUN_BANS], [true, RUN_BANS]]);
  assert.deepEqual(kinds("renju"), [[true, SHAPE_BANS], [false, NO_BANS]]);
});

Deno.test("E-1 both sides see one square further if either must rule out an overline", () => {
  const reaches = ["freestyle", "standard", "renju"].map((rules) => of(rules).map(({ reach }) => reach));
  assert.deepEqual(reaches, [[4, 4], [5, 5], [5, 5]]);
});

Deno.test("E-1 two sides' rules are the same only if both bans and overlines are", () => {
  const [standard] = of("standard");
  const others = ["standard", "house", "freestyle"].map((rules) => of(rules)[WHITE]);
  assert.deepEqual(others.map((other) => sameLineRules(standard, other)), [true, false, false]);
});
