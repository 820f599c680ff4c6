import assert from "node:assert/strict";
import { play } from "../../../../lib/gomoku/game.ts";
import { bannedPoints, banOn, cases, gameFrom, names, points, setUp } from "../../../support/games.ts";

Deno.test("G-5 a broken three counts towards three-three", () => {
  const picture = `
    . . X .
    . . X .
    X . a X`;
  assert.equal(banOn("renju", picture), "three-three");
});

Deno.test("G-5 a three is false if the point that would make it a straight four is forbidden", () => {
  // The row needs b, which would make an overline.
  const picture = `
    . X X .
    . X X .
    X b a X
    . X . .
    . X . .
    . X . .`;
  assert.equal(banOn("renju", picture), undefined);
});

Deno.test("G-5 a three is false if it has no room to become a straight four", () => {
  const picture = `
    . . . X . . .
    . . . X . . .
    O . X a X . O`;
  assert.equal(banOn("renju", picture), undefined);
});

Deno.test("G-5 two fours on one line are forbidden, but a straight four is one four", () => {
  assert.equal(banOn("renju", "X . X a X . X"), "four-four");
  assert.equal(banOn("renju", ". X X a X ."), undefined);
});

Deno.test("G-5 a four and a three together are allowed", () => {
  const picture = `
    . . . X
    . . . X
    X X X a`;
  assert.equal(banOn("renju", picture), undefined);
});

Deno.test("G-5 nothing is forbidden to White", () => {
  const { game, at } = gameFrom("renju", "white", "O . O a O . O");
  assert(play(game, at.a).ok);
});

Deno.test("G-5 the forbidden points agree with three other programs'", () => {
  for (const { id, black, white, forbidden } of cases("renju-forbidden.jsonl")) {
    assert.equal(bannedPoints(setUp(black, white, { rules: "renju" })), names(points(forbidden)), id);
  }
});
