import assert from "node:assert/strict";
import { DiceController } from "../../../../lib/features/dice/commands.ts";
import { guidanceOf } from "../../../../lib/features/dice/view/controls.ts";
import { dice, rerolled } from "../../../support/play.ts";

Deno.test("T-5 Enter is named for what it will do", async () => {
  const state = await dice(["human", "casual"]);
  const showing = (faces) => ({ ...state, game: { ...state.game, dice: faces } });
  const enter = (state, moment = {}) =>
    new DiceController({}, { state }, moment).offers().find(({ id }) => id === "step").short;
  assert.deepEqual([
    enter(showing([1, 1, 1, 2, 3])),
    enter(showing([1, 2, 3, 5, 6])),
    enter({ ...state, marked: [0, 4] }),
    enter(state, { showsResult: true }),
    enter(rerolled(state)),
  ], ["take the score", "take the strike", "reroll 2", "roll", "go on"]);
});

Deno.test("T-5 a player with no rolls left is not asked to mark dice", async () => {
  assert.equal(guidanceOf(await dice(["human"], { rolls: 1 }), {}).text, "No rolls are left.");
});
