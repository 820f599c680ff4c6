import assert from "node:assert/strict";
import { textOf } from "../../../../lib/ui/line/layout.ts";
import { analysisReport, solveReport } from "../../../../lib/features/analysis/view.ts";
import { after } from "../../../support/games.ts";
import { analysisOf } from "../../../support/play.ts";

Deno.test("C-3 a proof, no win, and running out of time are three different answers", () => {
  const verdict = (rest) => solveReport(after(""), analysisOf("a1 b2 c3", rest)).at(-2);
  assert.equal(verdict({ winIn: 3 }), "Black has a forced win in 2 moves: a1 b2 c3");
  assert.equal(verdict({ noWinByThreats: true }), "Black has no win by threats.");
  assert.match(verdict({}), /^Unknown/);
});

Deno.test("C-3 each line has its rank, and a chance unless it is proved", () => {
  const lines = [analysisOf("a1", { chance: 0.4 }), analysisOf("b2 c3", { winIn: -2 })];
  assert.match(
    textOf(analysisReport(after(""), analysisOf("a1", { lines }))),
    /Black to move\.\nBest: +a1 +40% +a1\n +2\. +b2 +forced loss in 1 move +b2 c3\n/,
  );
});
