import assert from "node:assert/strict";
import { DICE_FORM } from "../../../../../lib/features/dice/view/form.ts";

Deno.test("T-6 the duel form starts the duel that it shows, with the human first", () => {
  const { state: { game, seats } } = DICE_FORM.start({ game: "duel", opponent: "greedy", rounds: 3 }, 7);
  assert.deepEqual([seats, game.rounds, game.seed], [["human", "greedy"], 3, 7]);
});
