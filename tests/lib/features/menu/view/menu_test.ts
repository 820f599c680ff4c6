import assert from "node:assert/strict";
import { describeSavedGame, menuItems } from "../../../../../lib/features/menu/view/menu.ts";
import { dice, gomoku, played, playedOut } from "../../../../support/play.ts";

const stored = { saved: { kind: "gomoku", state: played(gomoku(), "a1") } };

Deno.test("T-6 the menu begins with the game in play, if there is one", () => {
  assert.deepEqual([undefined, stored].map((latest) => menuItems(latest)[0].id), ["gomoku", "continue"]);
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
