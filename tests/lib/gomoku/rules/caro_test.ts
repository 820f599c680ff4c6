import assert from "node:assert/strict";
import { play } from "../../../../lib/gomoku/game.ts";
import { survey } from "../../../../lib/gomoku/survey.ts";
import { cases, gameFrom, names, points, setUp } from "../../../support/games.ts";

Deno.test("G-9 the winning points are those that GomocupJudge gives, under both rules", () => {
  for (const { black, white, turn, caro, caroFreestyle } of cases("caro.jsonl")) {
    for (const [rules, wanted] of [["caro", caro], ["caro-freestyle", caroFreestyle]]) {
      assert.equal(names(survey(setUp(black, white, { rules }, turn)).winning), names(points(wanted)), black);
    }
  }
});

Deno.test("G-9 a five that is blocked at both ends is reported, and play goes on", () => {
  const { game, at } = gameFrom("caro", "black", "O X X a X X O");
  const { game: next, blocked } = play(game, at.a);
  assert.deepEqual([next.outcome, names(blocked)], [null, "f5 g5 h5 i5 j5"]);
});

Deno.test("G-9 the edge is no block, nor is a stone beyond a gap", () => {
  for (const [picture, corner] of [["X X a X X O", "a5"], ["O . X X a X X O", "e5"]]) {
    const { game, at } = gameFrom("caro", "black", picture, { corner });
    assert.equal(play(game, at.a).game.outcome, "black");
  }
});

Deno.test("G-9 six in a row wins only under caro-freestyle, blocked or not", () => {
  const outcomes = ["caro", "caro-freestyle"].map((rules) => {
    const { game, at } = gameFrom(rules, "black", "O X X a X X X O");
    return play(game, at.a).game.outcome;
  });
  assert.deepEqual(outcomes, [null, "black"]);
});
