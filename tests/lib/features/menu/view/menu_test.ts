import assert from "node:assert/strict";
import { describeSavedGame, menuItems } from "../../../../../lib/features/menu/view/menu.ts";
import { dice, gomoku, played, playedOut } from "../../../../support/play.ts";

const stored = { saved: { kind: "gomoku", state: played(gomoku(), "a1") } };

Deno.test("T-6 the menu offers to continue one game, and lists them when there are more", () => {
  const offers = (games) => menuItems(games).map(({ id }) => id).filter((id) => /continue|unfinished/.test(id));
  assert.deepEqual([{}, { latest: stored }, { latest: stored, hasOthers: true }].map(offers), [[], ["continue"], [
    "continue",
    "unfinished",
  ]]);
});

Deno.test("T-6 each kind of stored game is told by how it stands", async () => {
  const others = [await dice(["human"]), await dice(["human", "casual"], { seed: 8 })].map((state) => ({
    kind: "anitroc",
    state: playedOut(state),
  }));
  assert.deepEqual([stored.saved, ...others].map(describeSavedGame), [
    "Gomoku 19x19, five in a row, house rules, 1 move",
    "ANITROC! 340 points after 20 rounds",
    "ANITROC! duel with Casual bot, 30 to 40",
  ]);
});
