import assert from "node:assert/strict";
import { immediateWin, provedRootMove, winByThreats } from "../../../../ai/gomoku/analysis/proofs.ts";
import { scoreOfResult } from "../../../../ai/gomoku/search/scores.ts";
import { FOUR_THREE_PICTURE, loadPicture } from "../../../support/engine.ts";

Deno.test("E-7 a careless level takes a five, but may miss an open four", () => {
  const pliesAt = (level) =>
    ["X X X X", "X X X"].map((picture) =>
      immediateWin(loadPicture("freestyle", "black", picture, { request: { level } }))?.plies
    );
  assert.deepEqual([1, 3].map(pliesAt), [[1, undefined], [1, 3]]);
});

Deno.test("E-5 the solver plays only for the higher levels", () => {
  const winAt = (level) => winByThreats(loadPicture("freestyle", "black", FOUR_THREE_PICTURE, { request: { level } }));
  assert.deepEqual([winAt(5), winAt(6).plies], ["unknown", 5]);
});

Deno.test("E-11 a win that the search has seen counts only once it is proved", () => {
  const claims = [FOUR_THREE_PICTURE, "O X X X a"].map((picture) => {
    const question = loadPicture("freestyle", "black", picture);
    return provedRootMove(question, { cell: question.at.a, score: scoreOfResult(5, 0) }, 0)?.winIn;
  });
  assert.deepEqual(claims, [5, undefined]);
});

Deno.test("E-11 that the best move loses is not said of the position, but that a later one does is said of it", () => {
  const question = loadPicture("freestyle", "white", "X X X . . . . a", { request: { lines: 2 } });
  const claim = (rank) => provedRootMove(question, { cell: question.at.a, score: scoreOfResult(-4, 0) }, rank)?.winIn;
  assert.deepEqual([0, 1].map(claim), [undefined, -4]);
});
