import assert from "node:assert/strict";
import { Tally } from "../../../lib/match/tally.ts";

function tallyOf(...games) {
  const tally = new Tally();
  for (const game of games) tally.add({ firstColor: game.number % 2 ? "white" : "black", longestMs: [0, 0], ...game });
  return tally;
}

Deno.test("P-4 games are counted from the first player's side, and paired in whatever order they end", () => {
  const { games, wins, losses, draws, pairs } = tallyOf(
    { number: 0, outcome: "black" },
    { number: 2, outcome: "white" },
    { number: 4, outcome: "black" },
    { number: 3, outcome: "draw" },
    { number: 1, outcome: "white" },
  );
  assert.deepEqual({ games, wins, losses, draws, pairs }, { games: 5, wins: 3, losses: 1, draws: 1, pairs: [0.25, 1] });
});

Deno.test("P-8 Black's and the opener's points, the openings and the losses on time are counted", () => {
  const tally = tallyOf(
    { number: 0, firstColor: "white", outcome: "black", openingKey: "a", isLostOnTime: true },
    { number: 1, firstColor: "white", outcome: "black", openingKey: "b" },
  );
  const other = tallyOf({ number: 0, outcome: "draw", openingKey: "a" }, { number: 1, outcome: "black" });
  assert.deepEqual([tally.timeLosses, tally.forfeits], [[1, 0], [0, 0]]);
  assert.deepEqual(Tally.openingTotals([tally, other]), {
    blackScore: 0.875,
    openerScore: 0.625,
    differentOpenings: 2,
  });
});

Deno.test("P-5 a forfeit is charged to the loser, and each player's slowest move is kept", () => {
  const { forfeits, longestMs } = tallyOf(
    { number: 0, outcome: "white", forfeit: "hung", longestMs: [90, 10] },
    { number: 1, outcome: "white", longestMs: [20, 30] },
  );
  assert.deepEqual([forfeits, longestMs], [[1, 0], [90, 30]]);
});
