import assert from "node:assert/strict";
import { soleHuman } from "../../../../lib/play/gomoku/game.ts";
import { GOMOKU_FORM } from "../../../../lib/present/gomoku/form.ts";

const filled = (values) => ({ ...GOMOKU_FORM.defaults, ...values });

Deno.test("T-6 the Gomoku form refuses a level or a board out of range", () => {
  assert.equal(GOMOKU_FORM.problem(filled({})), undefined);
  assert.match(GOMOKU_FORM.problem(filled({ level: 9 })), /1 to 8/);
  assert.match(GOMOKU_FORM.problem(filled({ rows: 2 })), /3 to 1000/);
});

Deno.test("T-6 the Gomoku form starts the game that it shows", () => {
  const { state } = GOMOKU_FORM.start(filled({ rows: 9, side: "White", level: 2 }), 7);
  assert.deepEqual([state.cursor.game.settings, soleHuman(state), state.level, state.seed], [
    { rows: 9, columns: 19, win: 5, rules: "house" },
    "white",
    2,
    7,
  ]);
});
