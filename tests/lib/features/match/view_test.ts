import assert from "node:assert/strict";
import { withDefaults } from "../../../../lib/gomoku/settings.ts";
import { layOut } from "../../../../lib/ui/line/layout.ts";
import { matchReport } from "../../../../lib/features/match/view.ts";

Deno.test("P-4 a match's report gives each figure, and no finite Elo for a perfect score", () => {
  const counts = {
    first: "A",
    second: "B",
    seed: 1,
    clocks: [null, null],
    opening: null,
    games: 4,
    wins: 3,
    losses: 1,
    draws: 0,
    forfeits: [0, 2],
    longestMs: [5, 1500],
  };
  const figures = {
    score: 0.75,
    low: 0.25,
    high: 1,
    elo: 191,
    eloLow: -191,
    eloHigh: 999,
    sprt: { bounds: [0, 10], llr: 3, verdict: "H1" },
  };
  assert.deepEqual(layOut(matchReport({ ...withDefaults({}), ...counts, ...figures }, 2.944)).slice(1), [
    "Games     4: 3 won, 1 lost, 0 drawn",
    "Score     75.0% (95% interval 25.0% to 100.0%)",
    "Elo       +191 (-191 to +inf)",
    "SPRT      H1, at least 10 Elo (LLR 3.00, bounds +/-2.94, Elo 0 or 10)",
    "Forfeits  0 and 2",
    "Slowest   5 ms and 1,500 ms",
  ]);
});
