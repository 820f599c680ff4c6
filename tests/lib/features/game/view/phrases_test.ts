import assert from "node:assert/strict";
import { COLORS } from "../../../../../lib/gomoku/board.ts";
import { mainMoves } from "../../../../../lib/gomoku/history/tree.ts";
import { recordOf } from "../../../../../lib/features/game/model/record.ts";
import { describeNotice, playerName } from "../../../../../lib/features/game/view/phrases.ts";
import { names } from "../../../../support/games.ts";
import { gomoku, played } from "../../../../support/play.ts";

Deno.test("L-1 the only human is You, and the names follow a sides", () => {
  const namesOf = (state) => COLORS.map((color) => playerName(state, color));
  assert.deepEqual([played(gomoku(), "sides"), gomoku("human human")].map(namesOf), [["Bot, level 4", "You"], [
    "Human",
    "Human",
  ]]);
});

Deno.test("L-1 a record has the players and the result, and no move that was taken back", () => {
  const { header, root } = recordOf(played(gomoku(), "a1 b2 c3 d4 undo resign"));
  assert.deepEqual([header, names(mainMoves(root))], [{
    names: { black: "Human", white: "Fives level 4" },
    result: "white",
    reason: "resignation",
  }, "a1 b2"]);
});

Deno.test("L-1 a pass is announced", () => {
  assert.equal(
    describeNotice({ kind: "moved", overline: [], passed: "white" }, gomoku()),
    "White has no legal move and passes.",
  );
});
