import assert from "node:assert/strict";
import { openingThrough } from "../../../../../lib/features/game/model/given_opening.ts";
import { after, setUp } from "../../../../support/games.ts";

Deno.test("O-6 given moves go through the rule with no swap, or the reason is said", () => {
  assert.equal(openingThrough("swap2", after("h8 i9 j8")).decision.kind, "choose");
  assert.equal(openingThrough("swap2", after("h8 i9 j8 a1 a2")).decision, null);
  assert.match(openingThrough("pro", after("a1")), /centre/);
  assert.match(openingThrough("rif", after("h8 h9 h7 h6 a1", { rules: "renju" })), /Move 5.*offer 2/);
  assert.match(openingThrough("swap", setUp("a1", "")), /empty board/);
});
