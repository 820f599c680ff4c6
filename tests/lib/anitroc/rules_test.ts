import assert from "node:assert/strict";
import { DEFAULT_RULES, rulesProblem } from "../../../lib/anitroc/rules.ts";

Deno.test("D-2 rolls, strikes and rounds are accepted at the ends of their ranges", () => {
  assert.equal(rulesProblem({ rolls: 1, strikes: 1 }, 1), undefined);
  assert.equal(rulesProblem({ rolls: 6, strikes: 9 }, 20), undefined);
});

Deno.test("D-2 a number outside its range is named, with the range", () => {
  for (const rolls of [0, 7, 1.5]) assert.match(rulesProblem({ ...DEFAULT_RULES, rolls }), /rolls is 1 to 6/);
  for (const strikes of [0, 10]) assert.match(rulesProblem({ ...DEFAULT_RULES, strikes }), /strikes is 1 to 9/);
  for (const rounds of [0, 21]) assert.match(rulesProblem(DEFAULT_RULES, rounds), /rounds is 1 to 20/);
});
