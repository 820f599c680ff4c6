import assert from "node:assert/strict";
import { soleHuman } from "../../../../../lib/features/game/model/game.ts";
import { gomokuForm } from "../../../../../lib/features/game/view/form.ts";
import { onScreen } from "../../../../support/program.ts";

const FORM = gomokuForm([]);
const filled = (values) => ({ ...FORM.defaults, ...values });

Deno.test("T-6 the Gomoku form refuses a level or a board out of range", () => {
  assert.equal(FORM.problem(filled({})), undefined);
  assert.match(FORM.problem(filled({ level: 9 })), /1 to 8/);
  assert.match(FORM.problem(filled({ rows: 2 })), /3 to 1000/);
});

Deno.test("T-6 the Gomoku form starts the game that it shows", () => {
  const { state } = FORM.start(filled({ rows: 9, side: "White", level: 2 }), 7);
  assert.deepEqual([state.cursor.game.settings, soleHuman(state), state.level, state.seed], [
    { rows: 9, columns: 19, win: 5, rules: "house" },
    "white",
    2,
    7,
  ]);
});

Deno.test("T-6 on the full screen too, renju brings its own board and a name can be typed", () =>
  onScreen("", async (display) => {
    await display.press("\r", /Rows +< 19/);
    await display.press("jjjlll", /Rows +< 15[^]*Rules +< renju/);
    await display.press("jjjjjjJack q\r", /Jack q[^]*15x15|15x15[^]*Jack q/);
  }));
