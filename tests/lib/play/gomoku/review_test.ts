import assert from "node:assert/strict";
import { mainLine, mainMoves, treeOf } from "../../../../lib/gomoku/tree.ts";
import { reviewGame } from "../../../../lib/play/gomoku/review.ts";
import { after } from "../../../support/games.ts";
import { analysisOf, reviewOf, reviewWithMistake } from "../../../support/play.ts";

const marksOf = ({ tree }) => [...mainLine(tree.root)].map(({ marks }) => marks.join());
/** The marks of Black's a1, where j10 was best. */
const marksOfOne = async ([before, winIn], [later, opponentWinIn]) =>
  marksOf(await reviewOf("a1", [[before, "j10", winIn], [later, "k11", opponentWinIn]]))[0];

Deno.test("V-1 a move that gives up twenty points of chance is a mistake, and one that gives up less is not", async () => {
  assert.deepEqual([await marksOfOne([0.6], [0.39]), await marksOfOne([0.6], [0.41])], ["mistake", ""]);
});

Deno.test("V-1 the bot's own choice is never marked", async () => {
  assert.deepEqual(marksOf(await reviewOf("a1", [[0.9, "a1"], [0.3, "k11"]])), [""]);
});

Deno.test("V-1 a missed win and a missed defence need a proof, and a slower proved win is no miss", async () => {
  assert.equal(await marksOfOne([1, 3], [0.5]), "missed-win");
  assert.equal(await marksOfOne([1, 3], [1, -6]), "");
  assert.equal(await marksOfOne([0.5], [0, 5]), "missed-defence,losing-move");
  assert.equal(await marksOfOne([0.5], [0.01]), "losing-move");
});

Deno.test("V-1 in a resigned game, the loser's last slip is the losing move", async () => {
  assert.deepEqual(marksOf(await reviewWithMistake({ result: "white" })), ["", "", "losing-move", ""]);
});

Deno.test("V-1 the marks are on the tree's nodes, with the better line beside the marked move", async () => {
  const review = await reviewWithMistake();
  assert.deepEqual(marksOf(review), ["", "", "mistake", ""]);
  const [mistake, better] = review.moves[1].children;
  assert.equal(mistake, review.moves[2]);
  assert.deepEqual([better.move, ...mainMoves(better)], after("j10 j11 k10 l10 i10").moves.slice(2));
  assert.deepEqual(review.moves.map(({ children }) => children.length), [1, 2, 1, 0]);
});

Deno.test("V-1 a review that is called off looks at no more positions", async () => {
  const controller = new AbortController();
  let asked = 0;
  const advisor = () => (asked++, controller.abort(), Promise.resolve(analysisOf("s19")));
  await assert.rejects(reviewGame(treeOf(after("a1 b2")), advisor, { signal: controller.signal }), {
    name: "AbortError",
  });
  assert.equal(asked, 1);
});
