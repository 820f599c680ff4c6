import assert from "node:assert/strict";
import { formatPoints } from "../../../../../lib/gomoku/coordinates.ts";
import { decisionOf, isBotsTurn, optionsOf, soleHuman } from "../../../../../lib/features/game/model/game.ts";
import { updateGomoku } from "../../../../../lib/features/game/model/update.ts";
import { actionFor, movesOf, played, underRule } from "../../../../support/play.ts";

Deno.test("O-6 fifth moves are chosen one by one, and can be taken back until the last", () => {
  const state = played(underRule("soosyrv"), "h8 h9 h7 h6 declare:3 stay g8 a1 g8 b2 undo i8");
  assert.deepEqual([formatPoints(state.chosen), state.isAssisted], ["a1 i8", false]);
  assert.equal(updateGomoku(state, actionFor(state, "g7")).code, "symmetric-offer");
  assert.equal(formatPoints(decisionOf(played(state, "c5")).points), "a1 i8 c5");
});

Deno.test("O-6 a stone in place of a stay is a move of its own", () => {
  const state = played(underRule("swap2"), "h8 i9 j8 a1");
  assert.deepEqual([state.opening.game.moves.length, movesOf(played(state, "undo"))], [3, "h8 i9 j8"]);
});

Deno.test("O-6 a change of sides hands the opening's part to the bot, and is no swap", () => {
  const state = played(underRule("swap", "", "human bot"), "h8 sides");
  assert.deepEqual([isBotsTurn(state), optionsOf(state).sides.black, state.opening.blackPlayer], [true, "bot", 0]);
  assert.equal(soleHuman(played(state, "i9 j8 swap")), "black");
});
