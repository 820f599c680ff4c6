import assert from "node:assert/strict";
import { suggestionAfter, usualLevel } from "../../../../../lib/features/game/model/level.ts";
import { after } from "../../../../support/games.ts";
import { gomoku, memoryStore } from "../../../../support/play.ts";
import { fives, onScreen } from "../../../../support/program.ts";

/** The latest first: a level, and `W` for a win, `w` for one with help, `L` for a loss or `D` for a draw. */
function results(text) {
  return text.split(" ").map(([level, result]) => ({
    ...gomoku("human bot", after("j10 j11"), { level: Number(level) }),
    ending: { result: { L: "white", D: "draw" }[result] ?? "black", reason: "resignation" },
    isAssisted: result === "w",
  }));
}

Deno.test("H-3 wins in a row suggest the next level up, and losses the next down", () => {
  const suggested = (text) => suggestionAfter(results(text))?.level;
  assert.deepEqual(["2W 2W", "2w 2W 2w", "3L 3L 3L"].map(suggested), [3, 3, 2]);
  for (const text of ["2W", "2w 2W", "3W 2W 2W", "2W 2L 2W", "2L 2L", "2L 2D 2L", "1L 1L 1L", "8W 8W"]) {
    assert.equal(suggested(text), undefined, text);
  }
});

Deno.test("H-3 only finished games against the bot count, and without any the level is 2", () => {
  const store = memoryStore();
  const [won] = results("5W");
  for (const state of [gomoku(), { ...won, seats: ["human", "human"] }]) store.begin({ kind: "gomoku", state });
  assert.equal(usualLevel(store), 2);
  store.begin({ kind: "gomoku", state: won });
  assert.equal(usualLevel(store), 5);
});

Deno.test("H-3 every front end starts a new player at level 2 and offers level 1 after three losses", async () => {
  assert.match((await fives("gomoku")).output, /Bot, level 2/);
  await onScreen("gomoku --level 5", (display) => display.see(/Level 5 \(Tactician\)/));
  await onScreen("gomoku", async (display) => {
    for (const next of ["n", "n"]) {
      await display.see(/Level 2 \(Learner\)/);
      await display.press("xy", /White wins!\s*\n/);
      display.type(next);
    }
    await display.see(/Level 2 \(Learner\)/);
    await display.press("xy", /Three losses in a row: try level 1, Novice/);
    await display.press("y", /Level 1 \(Novice\) minds/);
  });
});
