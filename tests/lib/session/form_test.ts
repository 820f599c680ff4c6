import assert from "node:assert/strict";
import { DICE_FORM } from "../../../lib/features/dice/view/form.ts";
import { Filling } from "../../../lib/session/form.ts";

Deno.test("T-6 a number stops at the end of its range, and a choice goes round", () => {
  const [number, choice] = [{ name: "it", least: 1, most: 3 }, { name: "it", choices: ["a", "b", "c"] }];
  assert.deepEqual(
    [[3, number, 1], [2, number, -1], ["c", choice, 1], ["a", choice, -1]].map(([it, field, by]) => {
      const filling = new Filling({ fields: [field], defaults: { it } });
      filling.step(field, by);
      return filling.values.it;
    }),
    [3, 1, "a", "c"],
  );
});

Deno.test("T-6 a form's problem takes the place of its description", () => {
  assert.deepEqual(
    [1, 0].map((rounds) =>
      new Filling({ ...DICE_FORM, defaults: { game: "duel", opponent: "human", rounds } }).message().tone
    ),
    [
      "muted",
      "error",
    ],
  );
});
