import assert from "node:assert/strict";
import { COLORS } from "../../../../lib/gomoku/board.ts";
import { advance, annotate, atStart, treeAt, withVariation } from "../../../../lib/gomoku/history/cursor.ts";
import { replay } from "../../../../lib/gomoku/game.ts";
import { editMainLine, lineOf, mainGame, mainLine, mainMoves, treeOf } from "../../../../lib/gomoku/history/tree.ts";
import { formatSgf } from "../../../../lib/records/sgf/writer.ts";
import { after, points, setUp } from "../../../support/games.ts";
import { longGame } from "../../../support/play.ts";

Deno.test("G-6 a tree of one game gives that game back, set-up stones and all", () => {
  const { game } = replay(setUp("a1", "b1 c1", {}, "white"), points("h8 i9 j10"));
  const tree = treeOf(game);
  assert.deepEqual([tree.start.moves, tree.start.turn], [[], "white"]);
  assert.deepEqual(mainGame(tree), game);
});

Deno.test("G-6 editing the main line numbers its nodes from the root, and keeps variations and the old tree", () => {
  const line = treeOf(after("a1 b2"));
  const tree = { ...line, root: withVariation(line.root, after("c3").moves) };
  const { root } = editMainLine(tree, (node, number) => ({ ...node, comment: `${number}` }));
  assert.deepEqual([root, ...mainLine(root)].map(({ comment }) => comment), ["0", "1", "2"]);
  assert.equal(root.children[1], tree.root.children[1]);
  assert.equal(tree.root.children[0].comment, undefined);
});

Deno.test("G-6 a line of 100,000 moves is built, edited and played again", () => {
  const game = longGame(100_000);
  const tree = editMainLine(treeOf(game), (node, number) => ({ ...node, comment: `${number}` }));
  assert.equal([...mainLine(tree.root)].at(-1).comment, "100000");
  assert.deepEqual(mainGame(tree).moves.at(-1), game.moves.at(-1));
});

/** SGF holds at most 52x52 squares, so no game in it is this long. The writer asks the referee only for the result. */
Deno.test("G-6 a line 100,000 nodes deep is written as SGF", () => {
  const moves = Array.from(
    { length: 100_000 },
    (_, index) => ({ row: 0, column: index % 19, color: COLORS[index % 2] }),
  );
  const text = formatSgf({ ...treeOf(after("")), root: { children: lineOf(moves) } });
  assert.equal(text.match(/;[BW]\[/g).length, 100_000);
});

Deno.test("G-6 a tree of a million nodes is built, walked, edited and written as SGF", () => {
  const squares = Array.from({ length: 1001 }, (_, index) => ({ row: Math.floor(index / 52), column: index % 52 }));
  const [black, white] = COLORS.map((color) => squares.map((point) => ({ ...point, color })));
  const replies = (first) => white.toSpliced(first, 1).map((move) => ({ move, children: [] }));
  const root = { children: black.slice(1).map((move, index) => ({ move, children: replies(index + 1) })) };
  const start = atStart({ ...treeOf(after("", { rows: 52, columns: 52 })), root });

  const last = advance(start, replay(start.game, [squares[1000], squares[999]]).game);
  const tree = treeAt(annotate(last, { comment: "found" }));
  assert.deepEqual(mainMoves(tree.root), [black[1000], white[999]]);
  assert.equal(tree.root.children[1], root.children[0]);
  const text = formatSgf(tree);
  assert.equal(text.split(";").length - 2, 1_001_000);
  assert.match(text.slice(0, 200), /;B\[\w\w\]\s*\(;W\[\w\w\]C\[found\]/);
});
