import assert from "node:assert/strict";
import { rewind } from "../../../../../lib/gomoku/game.ts";
import { ReviewPositions } from "../../../../../lib/features/review/model/positions.ts";
import { after, names, points } from "../../../../support/games.ts";
import { BLUNDERS, longGame } from "../../../../support/play.ts";

Deno.test("V-1 the positions of a game can be had in any order", () => {
  const end = after(BLUNDERS);
  const positions = new ReviewPositions(end);
  for (const count of [3, 11, 0, 8, 7]) assert.deepEqual(positions.whole(count, { nodes: 1 }), rewind(end, count));
});

Deno.test("V-1 an excerpt has the stones near its centers, as they were then", () => {
  const { setup, turn } = new ReviewPositions(after("a1 s19 b2 j10 c3")).excerpt(3, points("a2 b1"));
  assert.deepEqual([names(setup), turn], ["a1 b2", "white"]);
});

Deno.test("V-1 a huge position is given out only so often, unless the search outweighs reading it", () => {
  const positions = new ReviewPositions(longGame(5000));
  const given = Array.from({ length: 200 }, () => positions.whole(5000, { nodes: 10 })).filter(Boolean).length;
  assert(given > 10 && given < 150, `${given}`);
  assert(positions.whole(5000, { ms: 250 }) && positions.whole(400, { nodes: 10 }));
});
