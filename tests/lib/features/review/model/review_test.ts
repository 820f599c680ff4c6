import assert from "node:assert/strict";
import { replay } from "../../../../../lib/gomoku/game.ts";
import { mainLine, mainMoves, treeOf } from "../../../../../lib/gomoku/history/tree.ts";
import { reviewGame } from "../../../../../lib/features/review/model/review.ts";
import { advise } from "../../../../support/engine.ts";
import { after, cases, LOST_FOR_BLACK, points, setUp } from "../../../../support/games.ts";
import { analysisOf, reviewOf, reviewWithMistake } from "../../../../support/play.ts";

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

Deno.test("V-1 once a game is proved lost, no later move of the loser's is marked", async () => {
  const record = treeOf(after(`${LOST_FOR_BLACK} k9 i9 k12 i8`));
  const { moves } = await reviewGame(record, advise, { limits: { nodes: 50_000 } });
  assert.deepEqual([moves[8].marks, moves[10].marks], [[], []]);
  assert.deepEqual([moves[8].chanceAfter, moves[10].chanceBefore], [0, 0]);
});

Deno.test("E-6 a four that keeps a win in another group of a large board is no missed win", async () => {
  for (const { black, white, turn, line, rows, columns, rules } of cases("large-board-faults.jsonl")) {
    const { game } = replay(setUp(black, white, { rows, columns, rules }, turn), points(line).slice(0, 1));
    const { moves: [first] } = await reviewGame(treeOf(game), advise, { limits: { nodes: 20_000 } });
    assert.deepEqual([first.marks, first.chanceBefore, first.chanceAfter], [[], 1, 1], line);
  }
});
