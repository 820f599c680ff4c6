import assert from "node:assert/strict";
import { atKeyboard, isInCharge } from "../../../lib/session/actor.ts";

Deno.test("L-1 the keyboard belongs to the human on turn, else to the one who waits, else to an onlooker", () => {
  assert.deepEqual([["human", "human"], ["human", "bot"], ["bot", "bot"]].map((seats) => atKeyboard(seats, 1)), [
    1,
    0,
    "onlooker",
  ]);
});

Deno.test("L-1 an onlooker is in charge only where no human plays, and a bot never is", () => {
  assert.deepEqual([0, 1, 2, "onlooker"].map((actor) => isInCharge(["human", "bot"], actor)), [
    true,
    false,
    false,
    false,
  ]);
  assert.deepEqual([0, "onlooker"].map((actor) => isInCharge(["bot", "bot"], actor)), [false, true]);
});
