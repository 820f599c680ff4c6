import assert from "node:assert/strict";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { PatternEvaluation } from "../../../../ai/gomoku/evaluation/pattern_evaluation.ts";
import { PatternTables } from "../../../../ai/gomoku/evaluation/pattern_tables.ts";
import { weightsFor } from "../../../../ai/gomoku/evaluation/pattern_weights.ts";
import { FIGHT, gameOfCase } from "../../../../bench/positions.ts";
import { opponent } from "../../../../lib/gomoku/board.ts";
import { createGame, play } from "../../../../lib/gomoku/game.ts";
import { RULE_SET_NAMES } from "../../../../lib/gomoku/rules/rule_sets.ts";
import { Random } from "../../../../lib/random.ts";
import { load, pictureOf, smallEngine } from "../../../support/engine.ts";
import { crowdedGame, emptyPoints, setUp, VARIED_SETTINGS } from "../../../support/games.ts";

/** The pattern evaluation of a board, whichever evaluation the search uses. */
const follow = (board, tables) => new PatternEvaluation(board, tables);

function sumsOf(evaluation, { ply }) {
  evaluation.evaluate();
  return [...evaluation.sums.subarray(4 * ply + 4, 4 * ply + 8)];
}

Deno.test("E-2 sums kept up lazily through moves, passes and undos equal those of a board built from nothing", () => {
  const random = new Random(2);
  const other = smallEngine();
  // Below five in a row a cell that no stone bears on has features too, so the sums depend on the root's focus.
  for (const settings of VARIED_SETTINGS.filter(({ win }) => win >= 5)) {
    const tables = new PatternTables(weightsFor(settings));
    const evaluation = follow(load(createGame(settings)).board, tables);
    for (const root of [...crowdedGame(settings, random, 12)].filter((_, count) => count % 4 === 1)) {
      const { board, cellOf } = load(root);
      const line = [root];
      for (let step = 0; step < 24; step++) {
        const game = line.at(-1);
        const point = random.below(6) > 0 && random.pick(emptyPoints(game));
        const next = point ? play(game, point).game : { ...game, turn: opponent(game.turn) };
        if (next && !next.outcome && next.turn !== game.turn && random.below(5) > 1) {
          board.place(point ? cellOf(point) : NO_CELL);
          line.push(next);
        } else if (line.length > 1) {
          board.undo();
          line.pop();
        }
        // It is asked only now and then, so that it has several plies, and other branches, to catch up with.
        if (random.below(3) > 0) continue;
        const rebuilt = load(line.at(-1), { engine: other }).board;
        assert.deepEqual(sumsOf(evaluation, board), sumsOf(follow(rebuilt, tables), rebuilt), pictureOf(line.at(-1)));
      }
    }
  }
});

function scoreOf(game) {
  return follow(load(game).board, new PatternTables(weightsFor(game.settings))).evaluate();
}

Deno.test("E-11 the side with the open lines is ahead, whoever is to move", () => {
  for (const rules of RULE_SET_NAMES) {
    const [black, white] = ["black", "white"].map((turn) =>
      scoreOf(setUp("h8 i8 h9 i9", "a1 o1 a15", { rules }, turn))
    );
    assert(black > 0 && white < 0, `${rules} ${black} ${white}`);
  }
});

Deno.test("E-6 a fight in the open scores the same on a board of any size", () => {
  assert.equal(scoreOf(gameOfCase(FIGHT, 31)), scoreOf(gameOfCase(FIGHT, 101)));
});
