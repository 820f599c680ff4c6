import assert from "node:assert/strict";
import { levelOf } from "../../../../ai/gomoku/analysis/levels.ts";
import { LEVELS } from "../../../support/engine.ts";

Deno.test("E-7 no level searches less, or is more careless, than the one below", () => {
  for (const level of LEVELS.slice(1)) {
    const [below, here] = [levelOf(level - 1), levelOf(level)];
    assert(here.nodes >= below.nodes && here.maxDepth >= below.maxDepth);
    for (const danger in here.overlooks) assert(here.overlooks[danger] <= below.overlooks[danger]);
    assert.notDeepEqual(here, below);
  }
});

Deno.test("E-11 the level is the highest unless one is given, and one that does not exist is refused", () => {
  assert.equal(levelOf(), levelOf(8));
  for (const level of [0, 9, 2.5, NaN]) assert.throws(() => levelOf(level), /1 to 8/);
});
