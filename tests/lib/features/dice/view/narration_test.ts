import assert from "node:assert/strict";
import { textOf } from "../../../../../lib/ui/line/layout.ts";
import { narrateDice } from "../../../../../lib/features/dice/view/narration.ts";
import { dice, diceBot, rerolled } from "../../../../support/play.ts";

Deno.test("L-2 a watched round is one line, with each of its rolls", async () => {
  const states = [rerolled(await dice(["optimal"]))];
  for (const positions of [[0], [1], [2]]) states.push(rerolled(states.at(-1), ...positions));
  assert.deepEqual(narrateDice(diceBot, states[2], states[1]), []);
  assert.match(
    narrateDice(diceBot, states[3], states[2]).join("\n"),
    /^Round 2: \d{5} > \d{5} > \d{5} > \d{5}: .* of 3\.$/,
  );
});

Deno.test("L-2 the coach speaks only when it is on and there was a choice", async () => {
  const speaks = (state) => textOf(narrateDice(diceBot, rerolled(state), state)).includes("Coach:");
  assert.deepEqual(
    [await dice(["human"], {}, true), await dice(["human"]), await dice(["human"], { rolls: 1 }, true)].map(speaks),
    [true, false, false],
  );
});
