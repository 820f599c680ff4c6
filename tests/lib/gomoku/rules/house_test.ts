import assert from "node:assert/strict";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { play } from "../../../../lib/gomoku/game.ts";
import { houseSummary } from "../../../../lib/gomoku/rules/house.ts";
import { survey } from "../../../../lib/gomoku/survey.ts";
import { after, bannedPoints, banOn, cases, gameFrom, names, points } from "../../../support/games.ts";

const TWO_OPEN_THREES = `
    . . X
    . . X
    X X a`;

Deno.test("G-4 two open runs of three are forbidden, and the refusal shows their stones", () => {
  const { game, at } = gameFrom("house", "black", TWO_OPEN_THREES);
  const { code, stones } = play(game, at.a).refusal;
  assert.equal(code, "three-three");
  assert.deepEqual(new Set(stones.map(formatPoint)), new Set([...game.setup, at.a].map(formatPoint)));
});

Deno.test("G-4 the bans bind White too", () => {
  const { game, at } = gameFrom("house", "white", TWO_OPEN_THREES.replaceAll("X", "O"));
  assert.equal(play(game, at.a).refusal.code, "three-three");
});

Deno.test("G-4 a blocked three does not count", () => {
  const picture = `
    . . . X
    . . . X
    O X X a`;
  assert.equal(banOn("house", picture), undefined);
});

Deno.test("G-4 a broken three does not count", () => {
  const picture = `
    . . . X
    . . . X
    X X . a`;
  assert.equal(banOn("house", picture), undefined);
});

Deno.test("G-4 two runs of four are forbidden, even if both are blocked at each end", () => {
  const picture = `
    . . . O . .
    . . . X . .
    . . . X . .
    O X X a X O
    . . . X . .
    . . . O . .`;
  assert.equal(banOn("house", picture), "four-four");
});

Deno.test("G-4 at three in a row lone stones are no threes, and the summary does not say that they are", () => {
  assert.equal(banOn("house", "a", { win: 3 }), undefined);
  assert.doesNotMatch(houseSummary(3), /open/);
  assert.match(houseSummary(4), /two runs of three, or two open runs of two/);
});

Deno.test("G-4 the winning and forbidden points agree with another program's", () => {
  for (const { win, rows, cols, moves, winning, fourFour, threeThree } of cases("house-rules.jsonl")) {
    const game = after(moves, { win, rows, columns: cols });
    const found = [names(survey(game).winning), bannedPoints(game, "four-four"), bannedPoints(game, "three-three")];
    assert.deepEqual(found, [winning, fourFour, threeThree].map(points).map(names), moves);
  }
});
