import assert from "node:assert/strict";
import { immediateWin, winByThreats } from "../../../../ai/gomoku/analysis/proofs.ts";
import { FOUR_THREE_PICTURE, loadPicture } from "../../../support/engine.ts";

Deno.test("E-7 even the lowest level takes a five, and makes an open four", () => {
  const pliesAt = (level) =>
    ["X X X X", "X X X"].map((picture) =>
      immediateWin(loadPicture("freestyle", "black", picture, { request: { level } }))?.plies
    );
  assert.deepEqual([1, 3].map(pliesAt), [[1, 3], [1, 3]]);
});

Deno.test("E-5 the solver plays only for the higher levels", () => {
  const winAt = (level) => winByThreats(loadPicture("freestyle", "black", FOUR_THREE_PICTURE, { request: { level } }));
  assert.deepEqual([winAt(5), winAt(6).plies], ["unknown", 5]);
});
