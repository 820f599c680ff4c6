import assert from "node:assert/strict";
import { formatPoints } from "../../../../lib/gomoku/coordinates.ts";
import {
  advance,
  annotate,
  atEndOf,
  atStart,
  back,
  discard,
  forward,
  goToMove,
  treeAt,
  withVariation,
} from "../../../../lib/gomoku/history/cursor.ts";
import { replay } from "../../../../lib/gomoku/game.ts";
import { mainLine, treeOf } from "../../../../lib/gomoku/history/tree.ts";
import { after, points } from "../../../support/games.ts";
import { longGame } from "../../../support/play.ts";

const next = (cursor, moves, rank) => advance(cursor, replay(cursor.game, points(moves)).game, rank);
const choices = ({ node }) => formatPoints(node.children.map(({ move }) => move));

Deno.test("G-6 a cursor goes back and on, and stops at either end", () => {
  const end = atEndOf(after("a1 b2 c3"));
  assert.deepEqual(back(end).game, after("a1 b2"));
  assert.deepEqual(back(end, 9).game, after(""));
  assert.deepEqual(forward(back(end, 2), 9).game, end.game);
  assert.deepEqual([-1, 1, 3, Infinity].map((count) => goToMove(back(end), count).game.moves.length), [0, 1, 3, 3]);
});

Deno.test("G-6 a new move goes before its siblings, after them, or in their place", () => {
  const fork = back(atEndOf(after("a1 b2")));
  const ranked = (rank) => choices(back(next(fork, "c3", rank)));
  assert.deepEqual(["main", "variation", "only"].map(ranked), ["c3 b2", "b2 c3", "c3"]);
});

Deno.test("G-6 a move that the tree has is followed, and keeps what comes after it", () => {
  const start = back(atEndOf(after("a1 b2 c3")), 3);
  for (const rank of ["main", "variation", "only"]) assert.equal(choices(next(start, "a1 b2", rank)), "c3");
});

Deno.test("G-6 a discarded move takes its continuation with it, and no sibling", () => {
  const variation = back(next(back(atEndOf(after("a1 b2"))), "c3 d4", "variation"));
  assert.equal(choices(discard(variation)), "b2");
});

Deno.test("G-6 notes reach the tree, and the tree that they were made from has none", () => {
  const before = treeOf(after("a1 b2 c3"));
  const tree = treeAt(forward(annotate(goToMove(atStart(before), 2), { marks: ["mistake"] })));
  assert.deepEqual([...mainLine(tree.root)].map(({ marks }) => marks), [undefined, ["mistake"], undefined]);
  assert.deepEqual(before, treeOf(after("a1 b2 c3")));
});

Deno.test("G-6 a variation shares the moves that it has in common with the tree", () => {
  const { children } = withVariation(treeOf(after("a1 b2")).root, after("a1 c3 d4").moves);
  assert.deepEqual([children.length, choices({ node: children[0] })], [1, "b2 c3"]);
});

Deno.test("G-6 a cursor walks a line of 100,000 moves, and edits its middle", () => {
  const game = longGame(100_000);
  const middle = annotate(goToMove(atEndOf(game), 50_000), { comment: "half" });
  const tree = treeAt(next(middle, "b1000", "variation"));
  const again = goToMove(atStart(tree), 50_000);
  assert.deepEqual([again.node.comment, again.node.children.length], ["half", 2]);
  assert.equal(forward(again, Infinity).game.moves.length, 100_000);
});
