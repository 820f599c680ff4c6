import assert from "node:assert/strict";
import {
  createGame,
  decisionsOf,
  facesRolled,
  keptFaces,
  positionsToReroll,
  reroll,
} from "../../../lib/anitroc/game.ts";
import { countFaces, getScore } from "../../../lib/anitroc/scoring.ts";
import { Random } from "../../../lib/random.ts";

const start = createGame({ seed: 5 });
const STRIKE = [1, 2, 3, 5, 6];
const FULL_HOUSE = [2, 2, 5, 5, 5];
/** Each hand in turn is laid on the table, and stopped on. */
const stoppingOn = (game, ...hands) => hands.reduce((game, dice) => reroll({ ...game, dice }, []), game);

Deno.test("D-2 rerolling the first, a middle or the last die can change only that die", () => {
  for (const position of [0, 2, 4]) {
    const changed = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const game = createGame({ seed });
      reroll(game, [position]).dice.forEach((face, index) => face !== game.dice[index] && changed.add(index));
    }
    assert.deepEqual([...changed], [position]);
  }
});

Deno.test("D-2 a stop scores the dice as they lie, and starts a round with all its rolls", () => {
  const { players, rollsLeft } = stoppingOn(reroll(start, [0]), FULL_HOUSE);
  assert.deepEqual([players, rollsLeft], [[{ score: 40, strikes: 0, rounds: 1 }], 3]);
});

Deno.test("D-2 the last roll ends the round, and no earlier one does", () => {
  const before = reroll(reroll(start, [0]), [1]);
  const { players: [player], last } = reroll(before, [2]);
  assert.deepEqual([before.players[0].rounds, player.rounds, player.score], [0, 1, getScore(last.dice)]);
});

Deno.test("D-2 the last strike ends a solo game, and no earlier one does", () => {
  const game = stoppingOn(start, STRIKE, FULL_HOUSE, STRIKE);
  assert.deepEqual([game.isOver, stoppingOn(game, STRIKE).isOver], [false, true]);
});

Deno.test("D-2 a duel alternates until both have had their rounds", () => {
  const duel = createGame({ seed: 1, rounds: 2 });
  const games = [1, 2, 3, 4].map((count) => stoppingOn(duel, ...new Array(count).fill(FULL_HOUSE)));
  assert.deepEqual(games.map(({ turn, isOver }) => isOver ? "over" : turn), [1, 0, 1, "over"]);
});

Deno.test("D-2 when one duelist strikes out, the other plays on", () => {
  const game = stoppingOn(createGame({ seed: 1, rounds: 3, strikes: 1 }), STRIKE, FULL_HOUSE, FULL_HOUSE, FULL_HOUSE);
  assert.deepEqual([game.isOver, game.players.map(({ score }) => score)], [true, [0, 120]]);
});

Deno.test("D-2 an impossible game or reroll is refused", () => {
  const wrongs = [
    () => reroll(stoppingOn(start, STRIKE, STRIKE, STRIKE), []),
    () => reroll(start, [5]),
    () => reroll(createGame({ seed: 1, rolls: 1 }), [0]),
    () => createGame({ seed: -1 }),
    () => createGame({ seed: 1, rolls: 7 }),
  ];
  for (const wrong of wrongs) assert.throws(wrong, RangeError);
});

Deno.test("D-2 the history holds each decision, earliest first", () => {
  const game = [[4, 0], [1], []].reduce((game, positions) => reroll(game, positions), start);
  assert.deepEqual(decisionsOf(game).map(({ rerolled }) => rerolled), [[0, 4], [1], []]);
  assert.deepEqual(decisionsOf(game, 2).map(({ rerolled }) => rerolled), [[1], []]);
});

Deno.test("D-3 each die that was rolled is counted once, and no kept die again", () => {
  const rerolled = reroll(start, [1, 3]);
  const next = reroll(rerolled, []);
  assert.deepEqual(facesRolled(next), countFaces([...start.dice, rerolled.dice[1], rerolled.dice[3], ...next.dice]));
  const ended = reroll(createGame({ seed: 5, rounds: 1 }), []);
  assert.deepEqual(facesRolled(reroll(ended, [])), countFaces([...start.dice, ...ended.dice]));
});

Deno.test("D-2 kept faces and rerolled positions convert both ways, repeated faces included", () => {
  assert.deepEqual(positionsToReroll([5, 2, 5, 1, 5], [2, 5, 5]), [3, 4]);
  assert.deepEqual(keptFaces([5, 2, 5, 1, 5], [3, 4]), [2, 5, 5]);
});

Deno.test("D-3 each roll takes the next dice of the seed's sequence, from round to round", () => {
  const random = new Random(5);
  const rerolled = reroll(start, [0, 1, 2, 3, 4]);
  const dice = [start, rerolled, reroll(rerolled, [])].flatMap((game) => game.dice);
  assert.deepEqual(dice, Array.from({ length: 15 }, () => 1 + random.below(6)));
});
