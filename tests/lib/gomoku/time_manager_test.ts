import assert from "node:assert/strict";
import { NO_ANALYSIS } from "../../../lib/gomoku/advisor.ts";
import { createGame } from "../../../lib/gomoku/game.ts";
import { moveOnClock, timeForMove } from "../../../lib/gomoku/time_manager.ts";
import { points } from "../../support/games.ts";

Deno.test("P-3 no move may take all of the clock, however little is left and however large the increment", () => {
  for (const left of [0, 10, 200, 5000, 1e7]) {
    for (const increment of [0, 50, 30_000]) {
      const { usual, most } = timeForMove({ left, increment });
      assert(usual <= most && most <= 0.8 * left && (left === 0 || usual > 0), `${left}+${increment}`);
    }
  }
});

Deno.test("P-3 however long the game, an increment keeps enough on the clock for a stall", () => {
  let left = 5000;
  for (let move = 0; move < 200; move++) {
    left -= timeForMove({ left, increment: 50 }).most;
    assert(left > 350, `${left} after move ${move}`);
    left += 50;
  }
});

/** The depth at which a search that takes 20 ms for each is stopped. */
async function depthReached(bestAt, chanceAt) {
  let now = 0;
  performance.now = () => now;
  const advisor = (_game, { signal, onProgress }) => {
    let depth = 0;
    while (!signal.aborted && ++depth < 100) {
      now += 20;
      onProgress({ ...NO_ANALYSIS, depth, best: points(bestAt(depth))[0], chance: chanceAt(depth) });
    }
    return Promise.resolve({ ...NO_ANALYSIS, depth });
  };
  try {
    return (await moveOnClock(advisor, createGame(), {}, { left: 6000, increment: 0 })).depth;
  } finally {
    delete performance.now;
  }
}

Deno.test("P-3 a move gets longer while the best move changes, or the chance falls", async () => {
  const steady = await depthReached(() => "a1", () => 0.5);
  assert(await depthReached((depth) => depth % 2 ? "a1" : "b1", () => 0.5) > 2 * steady);
  assert(await depthReached(() => "a1", (depth) => 1 - depth / 30) > steady);
});
