import assert from "node:assert/strict";
import { formatPoint, formatPoints, parsePoint } from "../../../../lib/gomoku/coordinates.ts";
import { startWalk, updateWalk } from "../../../../lib/play/gomoku/review_walk.ts";
import { reviewView } from "../../../../lib/present/gomoku/review_view.ts";
import { reviewWithMistake } from "../../../support/play.ts";

const review = await reviewWithMistake();
const viewAfter = (...actions) =>
  reviewView({ game: review.game, progress: 1, walk: actions.reduce(updateWalk, startWalk(review)) });

Deno.test("T-7 a marked move is explained, and the better one is shown on the board", () => {
  const { status, board, panel } = viewAfter();
  assert.match(status.text, /^3\. Black a1\. Mistake/);
  assert.deepEqual([formatPoint(board.hint), panel.players.map(({ chance }) => chance)], ["k10", ["30%", "70%"]]);
  assert.deepEqual(panel.marked, [{ number: 3, color: "black", point: "a1", mark: "Mistake" }]);
});

Deno.test("T-3 the stones of a better line are numbered from its first", () => {
  assert.equal(formatPoints(viewAfter({ type: "line" }).board.numbered), "k10 l10 i10");
});

Deno.test("T-7 a try is said to win or lose by force only on a proof", () => {
  const said = (chance, isProved) =>
    viewAfter({ type: "try" }, { type: "move", point: parsePoint("c3") }, { type: "judged", chance, isProved }).status
      .text;
  assert.deepEqual([said(1, true), said(0, true), said(0.99, false)], [
    "Yes! c3 is a forced win.",
    "c3 allows a forced win. There is better.",
    "Yes! c3 leaves a 99% chance.",
  ]);
});
