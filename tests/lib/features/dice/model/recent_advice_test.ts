import assert from "node:assert/strict";
import { createGame } from "../../../../../lib/anitroc/game.ts";
import { positionOf } from "../../../../../lib/anitroc/position.ts";
import { rememberingAdvice } from "../../../../../lib/features/dice/model/recent_advice.ts";

Deno.test("T-5 advice is worked out once for each position and strategy, and old advice is let go", () => {
  let asked = 0;
  const advisor = rememberingAdvice({ advise: () => ({ serial: ++asked }) });
  const serial = (seed, strategy) => advisor.advise(positionOf(createGame({ seed })), strategy).serial;
  assert.deepEqual([serial(1), serial(1, "optimal"), serial(1, "greedy"), serial(2), serial(1)], [1, 1, 2, 3, 1]);
  for (let seed = 3; seed < 30; seed++) serial(seed);
  assert.notEqual(serial(1), 1);
});
