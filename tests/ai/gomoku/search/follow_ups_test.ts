import assert from "node:assert/strict";
import { CELL_BITS } from "../../../../ai/gomoku/board/grid.ts";
import { FollowUps } from "../../../../ai/gomoku/search/follow_ups.ts";
import { ONE_PLY } from "../../../../ai/gomoku/search/tuning.ts";
import { loadPicture } from "../../../support/engine.ts";

const WEIGHT = 16;

/** After a and the reply b, d has failed and e has worked, again and again. */
function taught() {
  const { board, at } = loadPicture("freestyle", "black", "a b c d e f X O");
  const followUps = new FollowUps(board);
  const after = (line, task) => {
    [...line].forEach((letter) => board.place(at[letter]));
    task();
    [...line].forEach(() => board.undo());
  };
  for (let count = 0; count < 100; count++) {
    after("ab", () => followUps.learn(at.e, Int32Array.of(at.d), 0, 1, 20 * ONE_PLY));
  }
  const scoresAfter = (line) => {
    const moves = Int32Array.of(at.d, at.e, at.f);
    after(line, () => followUps.addTo(moves, 0, moves.length, WEIGHT));
    return Array.from(moves, (move) => move >> CELL_BITS);
  };
  return { followUps, scoresAfter };
}

Deno.test("E-16 a follow-up counts after the same own move, whatever the reply, and within a limit", () => {
  const { scoresAfter } = taught();
  assert.deepEqual(scoresAfter("ac"), [-4 * WEIGHT, 4 * WEIGHT, 0]);
  assert.deepEqual(scoresAfter("cb"), [0, 0, 0]);
});

Deno.test("E-16 follow-ups fade, and can be forgotten at once", () => {
  const { followUps, scoresAfter } = taught();
  followUps.fade();
  assert.deepEqual(scoresAfter("ab"), [-3 * WEIGHT, 3 * WEIGHT, 0]);
  followUps.forget();
  assert.deepEqual(scoresAfter("ab"), [0, 0, 0]);
});
