import assert from "node:assert/strict";
import { formatPoint, formatPoints, parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { startWalk, updateWalk } from "../../../../../lib/features/review/model/walk.ts";
import { reviewView } from "../../../../../lib/features/review/view/screen.ts";
import { reviewOf, reviewWithMistake } from "../../../../support/play.ts";

const review = await reviewWithMistake();
const viewAfter = (...actions) => viewOf(review, ...actions);
const viewOf = (review, ...actions) =>
  reviewView({ game: review.game, progress: 1, walk: actions.reduce(updateWalk, startWalk(review)) });

Deno.test("T-7 a marked move is explained, and the better one is shown on the board", () => {
  const { status, board, panel } = viewAfter();
  assert.match(status.text, /^3\. Black a1\. Mistake/);
  assert.deepEqual(board.signs.map((sign) => formatPoint(sign) + sign.text), ["a1?", "k10!"]);
  assert.deepEqual(panel.players.map(({ chance }) => chance), ["30%", "70%"]);
  assert.deepEqual(panel.marked, [{ number: 3, color: "black", point: "a1", mark: "Mistake" }]);
});

Deno.test("T-3 the stones of a better line are numbered from its first", () => {
  assert.equal(formatPoints(viewAfter({ type: "line" }).board.numbered), "k10 l10 i10");
});

const tryOf = (name) => [{ type: "try" }, { type: "move", point: parsePoint(name) }];
const said = (chance) => viewAfter(...tryOf("c3"), { type: "judged", chance }).status.text;

Deno.test("T-7 a try is said to win or lose by force only on a proof", () => {
  assert.deepEqual([1, 0, 0.999].map(said), [
    "Yes! c3 is a forced win.",
    "c3 allows a forced win. There is better.",
    "Yes! c3 leaves a chance of >99%.",
  ]);
});

Deno.test("T-7 a try that is only better, or is the move played, is told so", () => {
  assert.equal(said(0.45), "c3 leaves a chance of 45%. That beats a1, but there is better still.");
  assert.equal(viewAfter(...tryOf("a1")).status.text, "a1 is the move that was played.");
});

Deno.test("T-7 in a lost position nobody is asked for a better move, and no try is praised", async () => {
  const lost = await reviewOf("j10", [[0, "k10 k11", -8], [0, "k11", 7]]);
  assert.match(viewOf(lost, { type: "try" }).status.text, /^Every move loses here/);
  for (const name of ["a1", "k10"]) assert.match(viewOf(lost, ...tryOf(name)).status.text, /^\w+ loses too/);
});

Deno.test("T-7 a five that was passed over is pointed out, though the win was kept", async () => {
  const slow = await reviewOf("a1 b1", [[1, "j10", 1], [1, "b1", -2], [1, "j10", 1]]);
  assert.equal(viewOf(slow, { type: "go", count: 1 }).status.text, "1. Black a1. j10 would have won at once.");
});
