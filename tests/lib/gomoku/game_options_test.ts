import assert from "node:assert/strict";
import { createGame, parsePoint, play, undo } from "../../../lib/gomoku/mod.ts";

const stones = (color, names) => names.split(" ").map((name) => ({ ...parsePoint(name), color }));

Deno.test("A-3 a game starts from set-up stones, which stay through an undo and are the game's own", () => {
  const setup = stones("black", "a1 b1 c1 d1");
  const game = createGame({ setup, turn: "black" });
  setup.pop().row = 5;
  assert.deepEqual(undo(game).setup, stones("black", "a1 b1 c1 d1"));
  assert.equal(play(game, parsePoint("e1")).game.outcome, "black");
  assert.equal(createGame({ setup: stones("white", "a1 a2 a3"), win: 3 }).outcome, "white");
  const turns = [{ setup }, { setup: [] }, { setup: [], turn: "white" }].map((options) => createGame(options).turn);
  assert.deepEqual(turns, ["white", "black", "white"]);
});

Deno.test("A-3 a bad set-up, or an unknown option is refused by name", () => {
  const cases = [
    [{ setup: stones("black", "a1 a1") }, /twice/],
    [{ setup: stones("black", "z1") }, /off the board/],
    [{ setup: stones("red", "a1") }, /setup\[0\]/],
    [{ setup: [null] }, /setup\[0\]/],
    [{ setup: [{ row: "1", column: 1, color: "black" }] }, /setup\[0\]/],
    [{ setup: { black: ["a1"] } }, /array/],
    [{ setup: [], turn: "Black" }, /turn/],
    [{ setup: [], first: "white" }, /"first"/],
    [{ rows: 15, level: 4 }, /"level"/],
    [{ size: 15 }, /"size"/],
    [{ rows: 15, colums: 15 }, /"colums"/],
    [{ rule: "renju" }, /"rule"/],
    [{ setUp: [] }, /"setUp"/],
  ];
  for (const [options, message] of cases) assert.throws(() => createGame(options), { name: "RangeError", message });
});
