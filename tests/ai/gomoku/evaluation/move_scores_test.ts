import assert from "node:assert/strict";
import { MOVE_SCORE_UNIT } from "../../../../ai/gomoku/evaluation/move_features.ts";
import { parsePoint } from "../../../../lib/gomoku/coordinates.ts";
import { FOUR_THREE_PICTURE, loadPicture } from "../../../support/engine.ts";

Deno.test("E-9 a fork scores above a bare four, and that above a corner, for attacker and defender alike", () => {
  for (const turn of ["black", "white"]) {
    const { stack: { scores }, at, cellOf } = loadPicture("freestyle", turn, FOUR_THREE_PICTURE);
    assert(scores.of(at.a) > scores.of(at.b) && scores.of(at.b) > scores.of(cellOf(parsePoint("s19"))), turn);
  }
});

Deno.test("E-9 a reward raises a move's score, within a limit, until it is forgotten", () => {
  const { stack: { scores }, at } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  const before = scores.of(at.b);
  for (let count = 0; count < 100; count++) {
    scores.reward(at.b, 4000);
    assert(scores.of(at.b) > before && scores.of(at.b) <= before + 2 * MOVE_SCORE_UNIT);
  }
  scores.forget();
  assert.equal(scores.of(at.b), before);
});
