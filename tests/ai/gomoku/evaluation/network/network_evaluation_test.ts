import assert from "node:assert/strict";
import { CELL_BITS, NO_CELL } from "../../../../../ai/gomoku/board/grid.ts";
import { contextOf } from "../../../../../ai/gomoku/evaluation/move_features.ts";
import { networkFor } from "../../../../../ai/gomoku/evaluation/network/networks.ts";
import { FIGHT, gameOfCase, scatteredGroups } from "../../../../../bench/positions.ts";
import { formatPoint } from "../../../../../lib/gomoku/coordinates.ts";
import { createGame, replay } from "../../../../../lib/gomoku/game.ts";
import { RULE_SET_NAMES } from "../../../../../lib/gomoku/rules/rule_sets.ts";
import { Random } from "../../../../../lib/random.ts";
import { load, moved, pictureOf, smallEngine } from "../../../../support/engine.ts";
import { cases, crowdedGame, emptyPoints } from "../../../../support/games.ts";
import { plainNetwork } from "../../../../support/plain_network.ts";

const BOARDS = RULE_SET_NAMES.map((rules, index) => ({
  rules,
  win: 5,
  rows: 5 + 2 * (index % 4),
  columns: 12 - index % 4,
}));

/** All that the network says of the position on the board. */
function judgment({ evaluation, cellOf }, game) {
  const moves = Int32Array.from(emptyPoints(game), cellOf);
  evaluation.addScores(moves, 0, moves.length);
  const value = evaluation.evaluate();
  return {
    value,
    rise: evaluation.rise,
    fall: evaluation.fall,
    scores: Array.from(moves, (move) => move >> CELL_BITS),
  };
}

Deno.test("E-13 the kernel gives the values and the move scores of a plain network, to the last bit", () => {
  const random = new Random(13);
  for (const settings of BOARDS) {
    const plain = plainNetwork(networkFor(settings));
    for (const game of [...crowdedGame(settings, random, 40)].filter((_, count) => count % 9 === 1)) {
      const position = load(game);
      const { threats, turn } = position.board;
      const { scoreOf, ...values } = plain(game, contextOf(threats[turn].mask, threats[turn ^ 1].mask));
      assert.deepEqual(
        judgment(position, game),
        { ...values, scores: emptyPoints(game).map(scoreOf) },
        pictureOf(game),
      );
    }
  }
});

Deno.test("E-13 after random moves, passes and undos the network judges as one that starts afresh", () => {
  const random = new Random(14);
  const [walking, fresh] = [smallEngine(), smallEngine()];
  let compared = 0;
  for (const settings of BOARDS) {
    const line = [[...crowdedGame(settings, random, 6)].at(-1)];
    const position = load(line[0], { engine: walking });
    const { board } = position;
    for (let action = 0; action < 300; action++) {
      const game = line.at(-1);
      const next = replay(game, [random.pick(emptyPoints(game))]).game;
      if (line.length > 1 && (random.below(5) < 2 || line.length > 20)) {
        board.undo();
        line.pop();
      } else if (random.below(8) === 0) {
        board.place(NO_CELL);
        position.evaluation.evaluate();
        board.undo();
      } else if (next.turn !== game.turn && !next.outcome) {
        board.place(position.cellOf(next.moves.at(-1)));
        line.push(next);
      }
      // Most positions are passed through unjudged, as in a search.
      if (random.below(4) > 0) continue;
      const now = line.at(-1);
      assert.deepEqual(judgment(position, now), judgment(load(now, { engine: fresh }), now), pictureOf(now));
      compared++;
    }
  }
  assert(compared > 200);
});

Deno.test("E-13 the value is the same under every turn and mirror, and anywhere in the open on any board", () => {
  const game = gameOfCase(FIGHT);
  const valueOf = (side, points) =>
    load(replay(createGame({ ...game.settings, rows: side, columns: side }), points).game).evaluation.evaluate();
  const turned = (points) => points.map(({ row, column }) => ({ row: column, column: 14 - row }));
  const mirrored = game.moves.map(({ row, column }) => ({ row: column, column: row }));
  for (const points of [turned(game.moves), turned(turned(game.moves)), mirrored, turned(mirrored)]) {
    assert.equal(valueOf(15, points), valueOf(15, game.moves));
  }
  assert.equal(valueOf(1000, moved(game.moves, 700, 31)), valueOf(40, moved(game.moves, 12)));
});

Deno.test("E-13 in one region of a large board the stones elsewhere count for nothing", () => {
  const { moves } = gameOfCase(FIGHT);
  const valueAmong = (game) => {
    const position = load(game);
    position.regions.focus([position.cellOf({ row: 487, column: 486 })]);
    return position.evaluation.evaluate();
  };
  const crowded = scatteredGroups(moves);
  const fewer = { ...crowded, setup: crowded.setup.slice(4000) };
  assert.equal(valueAmong(crowded), valueAmong(fewer));
  assert.notEqual(valueAmong(crowded), valueAmong(scatteredGroups(moves.slice(0, -2))));
});

Deno.test("E-13 in games that another engine won, the network favors the winner and ranks the winning move high", () => {
  const tactics = cases("tactics.jsonl").filter(({ kind }) => kind !== "vcf");
  let [favored, ranked] = [0, 0];
  for (const tactic of tactics) {
    const game = gameOfCase(tactic);
    const { value, scores } = judgment(load(game), game);
    const best = scores[emptyPoints(game).findIndex((point) => formatPoint(point) === tactic.best)];
    favored += Number(value > 0);
    ranked += Number(scores.filter((score) => score > best).length < 8);
  }
  assert(favored > 0.8 * tactics.length && ranked > 0.6 * tactics.length, `${favored} ${ranked} of ${tactics.length}`);
});
