import assert from "node:assert/strict";
import { formatPoint, parsePoint } from "../../lib/gomoku/coordinates.ts";
import { createGame, play, replay, undo } from "../../lib/gomoku/game.ts";
import { AXES, isOpen, numberInLine, opposite, step } from "../../lib/gomoku/lines.ts";
import { RULE_SET_NAMES } from "../../lib/gomoku/rules/rule_sets.ts";
import { withDefaults } from "../../lib/gomoku/settings.ts";
import { setUpGame } from "../../lib/gomoku/setup.ts";
import { survey } from "../../lib/gomoku/survey.ts";
import { Random } from "../../lib/random.ts";
import { describeRefusal } from "../../lib/gomoku/wording.ts";
import { after, cases, crowdedGame, emptyPoints, names, setUp, successors } from "../support/games.ts";

const tryMove = (game, name) => play(game, parsePoint(name));
const sorted = (text) => text.split(" ").sort().join(" ");
const banned = (game, wanted) =>
  names(survey(game).forbidden.filter(({ ban }) => !wanted || ban === wanted).map(({ point }) => point));

Deno.test("G-1 runs of none, one and many are counted in all eight directions, and the edge is not open", () => {
  for (const direction of AXES.flatMap((axis) => [axis, opposite(axis)])) {
    for (const length of [0, 1, 2, 4]) {
      const stones = Array.from({ length }, (_, count) => formatPoint(step({ row: 3, column: 3 }, direction, count)));
      const { board } = setUp(stones.join(" "), "", { rows: 7, columns: 7 });
      assert.equal(numberInLine(board, 3, 3, direction), length);
      assert.equal(isOpen(board, 3, 3, direction), length === 1 || length === 2);
    }
  }
  assert.equal(isOpen([["black", "white"]], 0, 0, [0, 1]), false);
  assert.equal(numberInLine([["black"]], 5, 5, [0, 1]), 0);
  assert.throws(() => numberInLine([["black"]], 0, 0, [0, 0]), RangeError);
});

Deno.test("G-2 every line on 7x12 wins with each of its cells last, and no run wraps to the next row", () => {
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
  assert.equal(tryMove(setUp("j1 k1 l1 a2", "", settings), "b2").game.outcome, null);
});

Deno.test("G-3 an overline is judged by each rule set in its own way", () => {
  const results = RULE_SET_NAMES.map((rules) => tryMove(setUp("c8 d8 e8 g8 h8", "", { rules }), "f8"));
  assert.deepEqual(results.map(({ game, refusal, overline }) => refusal?.code ?? game.outcome ?? overline.length), [
    6,
    "black",
    6,
    "overline",
  ]);
  assert.equal(tryMove(setUp("", "c8 d8 e8 g8 h8", { rules: "renju" }, "white"), "f8").game.outcome, "white");
});

Deno.test("G-4 the house cases come out right, and a ban has its scaled name", () => {
  for (const { win, rows, cols, moves, winning, fourFour, threeThree } of cases("house-rules.jsonl")) {
    const game = after(moves, { win, rows, columns: cols });
    const found = [names(survey(game).winning), banned(game, "four-four"), banned(game, "three-three")];
    assert.deepEqual(found, [winning, fourFour, threeThree].map(sorted), moves);
  }
  const game = setUp("d8 e8 f8 g8 h9 h10 h11 h12", "", { win: 7 });
  assert.match(describeRefusal(tryMove(game, "h8").refusal, game.settings), /five-five/);
});

Deno.test("G-5 the renju cases come out right, false threes included", () => {
  for (const { id, black, white, forbidden } of cases("renju-forbidden.jsonl")) {
    assert.equal(banned(setUp(black, white, { rules: "renju" })), sorted(forbidden), id);
  }
  const legal = ["", "g5 g6 g7", "g5 g6 g7 g4 f9 e10 d11"].map((more) =>
    tryMove(setUp(`f8 i8 h9 h10 ${more}`, "", { rules: "renju" }), "h8").ok
  );
  assert.deepEqual(legal, [false, true, true]);
});

Deno.test("G-6 a taken, off-board or late move is refused, and undo takes back exactly one", () => {
  const won = after("a1 a2 b1 b2 c1 c2 d1 d2 e1");
  assert.deepEqual(["a1", "t1", "a0"].map((name) => tryMove(undo(won), name).refusal.code), [
    "occupied",
    "off-board",
    "off-board",
  ]);
  assert.equal(tryMove(won, "e2").refusal.code, "game-over");
  assert.deepEqual(survey(won), { winning: [], forbidden: [] });
  assert.deepEqual(undo(won), after("a1 a2 b1 b2 c1 c2 d1 d2"));
  assert.deepEqual(undo(createGame()), createGame());
});

Deno.test("G-7 a player with no legal move passes, and a game with no moves left is drawn", () => {
  assert.equal(
    after("b2 a1 a2 c2 b1 b3 c1 a3 c3", { rows: 3, columns: 3, win: 3, rules: "freestyle" }).outcome,
    "draw",
  );
  const random = new Random(7);
  const games = Array.from(
    { length: 60 },
    () => [...crowdedGame({ rows: 3, columns: 4, win: 3, rules: "house" }, random)],
  ).flat();
  const passed = games.filter(({ moves, turn }) => moves.at(-1)?.color === turn);
  assert(passed.length > 0);
  for (const game of passed) {
    assert.deepEqual(successors({ ...game, turn: game.turn === "black" ? "white" : "black" }), []);
    assert.deepEqual(replay(createGame(game.settings), game.moves).game, game);
  }
});

Deno.test("G-8 settings and set-up stones are checked", () => {
  for (
    const wrong of [{ rows: 2 }, { columns: 1001 }, { rows: 5.5 }, { win: 2 }, { win: 16 }, { rules: "caro" }, {
      rules: "renju",
      win: 6,
    }, { rows: 4, columns: 4 }]
  ) {
    assert.throws(() => createGame(wrong), RangeError);
  }
  assert.deepEqual([setUp("a1", "a1").code, setUp("z1", "").code], ["occupied", "off-board"]);
  const six = "a1 b1 c1 d1 e1 f1";
  assert.deepEqual([setUp(six, "").outcome, setUp(six, "", { rules: "freestyle" }).outcome], [null, "black"]);
  assert.equal(setUp("b2 a2 b1 c1 c3", "a1 c2 b3 a3", { rows: 3, columns: 3, win: 3 }).outcome, "draw");
  for (let column = 0; column < 1000; column++) {
    assert.deepEqual(parsePoint(formatPoint({ row: 9, column })), { row: 9, column });
  }
});
