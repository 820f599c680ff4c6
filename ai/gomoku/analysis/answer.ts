import { type Analysis, NO_ANALYSIS, type Variation } from "../../../lib/gomoku/advisor.ts";
import { samePoint } from "../../../lib/gomoku/board.ts";
import type { Verdict } from "../proof/solver.ts";
import { bestMoves } from "./best_moves.ts";
import { allLost } from "./checked_lines.ts";
import { moveChoiceOf } from "./move_choice.ts";
import { immediateWin, provedLoss, SWEEP_SHARE, winByThreats } from "./proofs.ts";
import type { Question } from "./question.ts";
import { provedVariation } from "./variations.ts";

/** Answers one question: the solver first, then the main search, then proofs of what that has seen. */
export function answer(question: Question, onProgress?: (analysis: Analysis) => void): Analysis {
  const { context, regions, job } = question;
  // Setting up counts against the time limit, but is not reported as search time.
  const setUpMs = context.budget.elapsed;
  let noWinByThreats = false;
  let depth = 0;

  const choose = moveChoiceOf(job);
  const chosen = (lines: readonly Variation[]): Variation[] => choose(lines, ({ line }) => line[0]);
  const report = (all: readonly Variation[], lines = chosen(all).slice(0, job.lines)): Analysis => ({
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
  const heed = (verdict: Verdict): Variation[] => {
    noWinByThreats = verdict === "none";
    return typeof verdict === "string" ? [] : [provedVariation(context, verdict, 1)];
  };

  if (job.goal === "defend") return report([provedLoss(question) ?? []].flat());
  // Helpers share the solver's work only where it has all of the time.
  const usesSolver = !job.isHelper || (job.goal === "solve" && job.by === "threats");
  const [win] = chosen(heed(immediateWin(question) ?? (usesSolver ? winByThreats(question) : "unknown")));
  if (win && job.lines === 1) return report([win]);
  if (job.goal === "solve") return report(win ? [win] : []);
  // The main search sees only a few regions, so it could miss a loss that runs through others.
  const loss = !win && !regions.isOneRegion && job.goal === "analyze" && provedLoss(question, SWEEP_SHARE / 2);
  if (loss && job.lines === 1 && chosen([loss]).length > 0) return report([loss]);
  const found = search();
  if (loss) return report(allLost(question, loss, found));
  if (!win) return report(found);
  return report([win, ...found.filter(({ line }) => !samePoint(line[0], win.line[0]))]);
}
