import { type Analysis, NO_ANALYSIS, type Variation } from "../../../lib/gomoku/advisor.ts";
import { samePoint } from "../../../lib/gomoku/board.ts";
import { findWin } from "../regions/region_proofs.ts";
import { bestMoves } from "./best_moves.ts";
import { immediateWin, provedLoss, winByThreats } from "./proofs.ts";
import type { Question } from "./question.ts";
import { provedVariation } from "./variations.ts";

/** Answers one question: the solver first, then the main search, then proofs of what that has seen. */
export function answer(question: Question, onProgress?: (analysis: Analysis) => void): Analysis {
  const { context, regions, job } = question;
  // Setting up counts against the time limit, but is not reported as search time.
  const setUpMs = context.budget.elapsed;
  let noWinByThreats = false;
  let depth = 0;

  const report = (lines: readonly Variation[]): Analysis => ({
    ...NO_ANALYSIS,
    ...lines[0],
    best: lines[0]?.line[0] ?? null,
    lines,
    noWinByThreats,
    depth: Math.max(depth, Math.abs(lines[0]?.winIn ?? 0)),
    nodes: context.budget.nodes,
    ms: context.budget.elapsed - setUpMs,
  });
  const search = (): Variation[] =>
    bestMoves(question, (finished, lines) => {
      depth = finished;
      onProgress?.(report(lines()));
    });
  const heed = (verdict: ReturnType<typeof findWin>): Variation[] => {
    noWinByThreats = verdict === "none";
    return typeof verdict === "string" ? [] : [provedVariation(context, verdict, 1)];
  };

  if (job.goal === "defend") return report([provedLoss(question) ?? []].flat());
  const [win] = heed(immediateWin(question) ?? (job.isHelper ? "unknown" : winByThreats(question)));
  if (win && job.lines === 1) return report([win]);
  if (job.goal === "solve") {
    if (noWinByThreats || !regions.isOneRegion) return report([]);
    // Where the solver alone has got nowhere, the main search picks the first move, and the solver proves only that.
    // If the search sees no win either, the solver gets the rest of the budget.
    const wins = search().filter(({ winIn }) => winIn !== null && winIn > 0);
    return report(wins.length > 0 ? wins : heed(findWin(context, regions, 1)));
  }
  const found = search();
  if (!win) return report(found);
  return report([win, ...found.filter(({ line }) => !samePoint(line[0], win.line[0]))].slice(0, job.lines));
}
