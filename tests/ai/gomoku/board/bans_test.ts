import assert from "node:assert/strict";
import { isBanned, restsOnFalseThree } from "../../../../ai/gomoku/board/bans.ts";
import { BLACK, FALSE_THREE_PICTURE, load, loadPicture } from "../../../support/engine.ts";
import { cases, emptyPoints, names, setUp } from "../../../support/games.ts";

Deno.test("E-1 the search board finds every forbidden point of the renju cases", () => {
  for (const { id, black, white, forbidden } of cases("renju-forbidden.jsonl")) {
    const { game, board, cellOf } = load(setUp(black, white, { rules: "renju" }));
    const found = emptyPoints(game).filter((point) => isBanned(board, cellOf(point), BLACK));
    assert.equal(names(found), forbidden.split(" ").sort().join(" "), id);
  }
});

Deno.test("E-1 a double three with a gap is forbidden in renju alone", () => {
  const picture = `
    . . . X
    . . . X
    X X . a`;
  const verdicts = ["renju", "house", "standard"].map((rules) => {
    const { board, at } = loadPicture(rules, "black", picture);
    return isBanned(board, at.a, BLACK);
  });
  assert.deepEqual(verdicts, [true, false, false]);
});

Deno.test("E-4 a move that is legal only because a three is false is told from one with a single three", () => {
  const { board, at } = loadPicture("renju", "black", FALSE_THREE_PICTURE);
  assert(!isBanned(board, at.a, BLACK));
  assert.deepEqual([at.a, at.b].map((cell) => restsOnFalseThree(board, cell, BLACK)), [true, false]);
});
