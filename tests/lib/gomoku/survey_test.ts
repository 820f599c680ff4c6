import assert from "node:assert/strict";
import { play } from "../../../lib/gomoku/game.ts";
import { survey, surveyPoints } from "../../../lib/gomoku/survey.ts";
import { Random } from "../../../lib/random.ts";
import { crowdedGame, emptyPoints, gameFrom, names, VARIED_SETTINGS } from "../../support/games.ts";

Deno.test("G-4 the survey finds what trying every square finds", () => {
  for (const settings of VARIED_SETTINGS) {
    for (const game of [...crowdedGame(settings, new Random(4))].filter(({ moves }) => moves.length % 5 === 0)) {
      const where = (isWanted) => names(emptyPoints(game).filter((point) => isWanted(play(game, point))));
      const { winning, forbidden } = survey(game);
      assert.equal(names(winning), where((result) => result.game?.outcome === game.turn));
      assert.equal(names(forbidden.map(({ point }) => point)), where(({ ok }) => !ok));
    }
  }
});

Deno.test("G-5 a ban is found on a point that touches no stone", () => {
  const picture = `
    X . . .
    X . . .
    . . . .
    a . X X`;
  const { game, at } = gameFrom("renju", "black", picture);
  assert.deepEqual(survey(game).forbidden, [{ point: at.a, ban: "three-three" }]);
});

Deno.test("G-2 winning points come by column, and only those asked about are judged", () => {
  const { game, at } = gameFrom("freestyle", "black", `a X X X X b`);
  assert.deepEqual(survey(game).winning, [at.a, at.b]);
  assert.deepEqual(surveyPoints(game, [at.b, game.setup[0]]).winning, [at.b]);
});

Deno.test("G-6 a finished game has no winning point", () => {
  const picture = `
    O O O O O
    X X X X .`;
  const { game } = gameFrom("freestyle", "black", picture);
  assert.deepEqual(survey(game), { winning: [], forbidden: [] });
});
