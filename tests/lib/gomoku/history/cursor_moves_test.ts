import assert from "node:assert/strict";
import { atStart, forward, mainGame, parsePoint, playAt, treeAt, treeOf } from "../../../../lib/gomoku/mod.ts";
import { after } from "../../../support/games.ts";

Deno.test("A-3 a move at a cursor is followed, added, put first or refused", () => {
  const renju = { rules: "renju" };
  const cursor = forward(atStart(treeOf(after("h8 i9 j10 k11", renju))), 3);
  const tree = (...args) => treeAt(playAt(cursor, ...args).cursor);
  assert.deepEqual(tree(parsePoint("k11")), treeAt(cursor));
  assert.deepEqual(mainGame(tree("pass")), after("h8 i9 j10 k11", renju));
  assert.equal(forward(atStart(tree("pass")), 3).node.children.length, 2);
  assert.deepEqual(mainGame(tree(parsePoint("a1"), "main")), after("h8 i9 j10 a1", renju));
  assert.equal(playAt(cursor, parsePoint("h8")).refusal.code, "occupied");
  assert.throws(() => playAt(cursor, "pass", "only"), RangeError);
});
