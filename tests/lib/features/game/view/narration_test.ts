import assert from "node:assert/strict";
import { narrateGame } from "../../../../../lib/features/game/view/narration.ts";
import { gomoku, played } from "../../../../support/play.ts";

const told = (before, words) => narrateGame(played(before, words), before).map((block) => block.kind ?? block);

Deno.test("L-1 the board is shown after the bot's answer, and not before it", () => {
  assert.deepEqual(told(gomoku(), "a1"), ["Black plays a1."]);
  assert.deepEqual(told(played(gomoku(), "a1"), "b2"), ["White plays b2.", "board"]);
  assert.deepEqual(told(gomoku("bot bot"), "a1"), ["Black plays a1.", "board"]);
});

Deno.test("L-1 an undo names what it took back, and the end is told once", () => {
  assert.deepEqual(told(played(gomoku(), "a1 b2"), "undo"), ["Took back a1 and b2.", "board"]);
  assert.deepEqual(told(gomoku(), "resign"), ["Black resigns. White wins!"]);
  assert.deepEqual(told(played(gomoku(), "resign"), "review"), []);
});
