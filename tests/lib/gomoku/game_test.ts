import assert from "node:assert/strict";
import { opponent } from "../../../lib/gomoku/board.ts";
import { formatPoints, parsePoint } from "../../../lib/gomoku/coordinates.ts";
import { createGame, play, replay, rewind, stonesOf, undo } from "../../../lib/gomoku/game.ts";
import { AXES, step } from "../../../lib/gomoku/lines.ts";
import { withDefaults } from "../../../lib/gomoku/settings.ts";
import { setUpGame } from "../../../lib/gomoku/setup.ts";
import { Random } from "../../../lib/random.ts";
import { after, crowdedGame, emptyPoints, names, points, setUp, successors } from "../../support/games.ts";

const tryMove = (game, name) => play(game, parsePoint(name));
const won = after("a1 a2 b1 b2 c1 c2 d1 d2 e1");

Deno.test("G-2 every line on 7x12 wins, with each of its stones played last", () => {
  const settings = withDefaults({ rows: 7, columns: 12 });
  for (const start of emptyPoints(createGame(settings))) {
    for (const axis of AXES) {
      const line = [0, 1, 2, 3, 4].map((count) => ({ ...step(start, axis, count), color: "black" }));
      if (line.some(({ row, column }) => row > 6 || column < 0 || column > 11)) continue;
      for (const last of line) {
        const { game } = play(setUpGame(settings, line.filter((stone) => stone !== last), "black"), last);
        assert.deepEqual([game.outcome, names(game.winningLine)], ["black", names(line)]);
      }
    }
  }
});

Deno.test("G-2 a run does not wrap onto the next row", () => {
  assert.equal(tryMove(setUp("j1 k1 l1 a2", "", { rows: 7, columns: 12 }), "b2").game.outcome, null);
});

Deno.test("G-6 a taken square, one off the board and a move after the end are refused", () => {
  const codes = ["a1", "t1", "a0"].map((name) => tryMove(undo(won), name).refusal.code);
  assert.deepEqual(codes, ["occupied", "off-board", "off-board"]);
  assert.equal(tryMove(won, "e2").refusal.code, "game-over");
});

Deno.test("G-6 a move leaves the game that it was played in as it was", () => {
  const game = after("h8");
  tryMove(game, "i8");
  assert.deepEqual(game, after("h8"));
});

Deno.test("G-6 a replay stops at the first refused move, and keeps those before it", () => {
  const { game, refusal } = replay(createGame(), points("h8 i9 h8 j10"));
  assert.deepEqual([game, refusal.code], [after("h8 i9"), "occupied"]);
});

Deno.test("G-6 undo takes back one move, a win included, and none from the start", () => {
  assert.deepEqual(undo(won), after("a1 a2 b1 b2 c1 c2 d1 d2"));
  assert.deepEqual(undo(createGame()), createGame());
});

Deno.test("G-6 rewinding takes back many moves, but no set-up stone", () => {
  const start = setUp("a1", "", {}, "white");
  const { game } = replay(start, points("h8 i9 j10"));
  assert.deepEqual([rewind(game, 0), rewind(game, 3)], [start, game]);
  assert.equal(formatPoints(stonesOf(rewind(game, 1))), "a1 h8");
});

Deno.test("G-7 a full board is a draw, unless its last stone wins", () => {
  const settings = { rows: 3, columns: 3, win: 3, rules: "freestyle" };
  assert.equal(after("b2 a1 a2 c2 b1 b3 c1 a3 c3", settings).outcome, "draw");
  assert.equal(after("a1 b1 c1 a2 b2 c2 b3 a3 c3", settings).outcome, "black");
});

Deno.test("G-7 a player with no legal move passes, and the game still replays", () => {
  const random = new Random(7);
  const settings = { rows: 3, columns: 4, win: 3, rules: "house" };
  const games = Array.from({ length: 60 }, () => [...crowdedGame(settings, random)]).flat();
  const passed = games.filter(({ moves, turn }) => moves.at(-1)?.color === turn);
  assert(passed.length > 0);
  for (const game of passed) {
    assert.deepEqual(successors({ ...game, turn: opponent(game.turn) }), []);
    assert.deepEqual(replay(createGame(settings), game.moves).game, game);
  }
});

Deno.test("G-8 impossible settings make no game", () => {
  assert.throws(() => createGame({ rows: 2 }), RangeError);
});
