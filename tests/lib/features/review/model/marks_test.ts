import assert from "node:assert/strict";
import { losingMoveOf, marksOf } from "../../../../../lib/features/review/model/marks.ts";
import { after } from "../../../../support/games.ts";

const { moves } = after("a1 b1 c1 d1 e1 f1");
const line = after("j10").moves;
const chance = (blackChance) => ({ line, blackChance, proof: null });
const won = (winner, plies) => ({ line, blackChance: Number(winner === "black"), proof: { winner, plies } });
const marks = (before, later) => marksOf(before, moves[0], later).join();

Deno.test("V-1 a win is not called missed while the mover still looks like winning", () => {
  assert.deepEqual([0.85, 0.95].map((now) => marks(won("black", 11), chance(now))), ["missed-win", ""]);
  assert.deepEqual([0.95, 0.99].map((now) => marks(won("black", 3), chance(now))), ["missed-win", ""]);
  assert.equal(marks(won("black", 1), won("black", 2)), "");
});

Deno.test("V-1 a defense is not called missed where every move looks like losing", () => {
  const at = (plies) => [0.05, 0.01, 0.001].map((was) => marks(chance(was), won("white", plies)));
  assert.deepEqual([at(11), at(3)], [["missed-defence", "", ""], ["missed-defence", "missed-defence", ""]]);
});

Deno.test("V-1 the losing move gives up hope that never comes back", () => {
  const losing = (...chances) => losingMoveOf(moves, chances.map(chance), "black");
  assert.equal(losing(0.5, 0.5, 0.5, 0.2, 0.15, 0.12, 0), 2);
  assert.equal(losing(0.5, 0.2, 0.45, 0.4, 0.35, 0.3, 0), -1);
});
