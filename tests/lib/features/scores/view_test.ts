import assert from "node:assert/strict";
import { textOf } from "../../../../lib/ui/line/layout.ts";
import { scoresPage } from "../../../../lib/features/scores/view.ts";

const NONE = { levels: [], puzzlesSolved: 0, highScores: [], duels: [] };

Deno.test("S-2 with no finished games the scores say so", () => {
  assert.match(
    textOf(scoresPage(NONE).blocks),
    /^Gomoku: no finished games.*\n\nPuzzles solved: 0 of \d+\n\nANITROC!: no high scores yet\.\n$/,
  );
});

Deno.test("S-2 high scores under other rules name them", () => {
  const highScores = [{ rules: { rolls: 1, strikes: 2 }, games: [{ score: 1200, rounds: 9, usedHints: false }] }];
  assert.match(
    textOf(scoresPage({ ...NONE, highScores }).blocks),
    /high scores \(1 roll, 2 strikes\)\n +1\. +1,200 +9 rounds\n$/,
  );
});

Deno.test("D-8 the high scores of a game of fixed length name that length", () => {
  const highScores = [{ rules: null, rounds: 10, games: [{ score: 700, rounds: 10, usedHints: false }] }];
  assert.match(textOf(scoresPage({ ...NONE, highScores }).blocks), /high scores \(10 rounds\)\n +1\. +700/);
});
