import assert from "node:assert/strict";
import { DUEL_FORM } from "../../../../../lib/features/dice/view/form.ts";

Deno.test("T-6 the duel form starts the duel that it shows, with the human first", () => {
  const { state: { game, seats } } = DUEL_FORM.start({ opponent: "greedy", rounds: 3 }, 7);
  assert.deepEqual([seats, game.rounds, game.seed], [["human", "greedy"], 3, 7]);
});
