/** The solver's part of an answer: what it is asked, and with how much of the budget. */
import type { Variation } from "../../../lib/gomoku/advisor.ts";
import { type Proof, proveLoss, proveWin, type Verdict } from "../proof/solver.ts";
import { findWin } from "../regions/region_proofs.ts";
import { immediateResult } from "../threats/tactics.ts";
import type { Question } from "./question.ts";
import { provedVariation } from "./variations.ts";

/** Shares of the budget for the solver before the main search: when analyzing, and for many regions. */
const SOLVER_SHARE_ANALYZING = 0.3;
export const SWEEP_SHARE = 0.25;
/** Hints and reviews show their line to a person, so an analysis looks longer for a short one. */
const NODES_TO_SHORTEN_ANALYSIS = 40_000;

/** A five or a winning four, which is played however little time is left. */
export function immediateWin({ context, regions }: Question): Proof | undefined {
  regions.focus();
  if (immediateResult(context.board) <= 0) return undefined;
  const proof = context.budget.withGrace(Infinity, () => proveWin(context, regions.turn));
  return typeof proof === "string" ? undefined : proof;
}

/** The solver's turn before the main search. */
export function winByThreats({ context, regions, job: { goal, by }, level }: Question): Verdict {
  if (goal !== "solve" && !level.usesSolver) return "unknown";
  const shareInOneRegion = goal === "move" ? context.alphaBeta.tuning.solverShare / 100 : SOLVER_SHARE_ANALYZING;
  context.budget.beginSolverPhase(goal === "solve" ? 1 : regions.isOneRegion ? shareInOneRegion : SWEEP_SHARE);
  const isByFours = goal === "solve" && by === "fours";
  const nodesToShorten = goal === "analyze" ? NODES_TO_SHORTEN_ANALYSIS : undefined;
  // Trying every threat of a crowded board at once is slow and all but endless, so it is done only when asked for.
  const isThorough = goal === "solve" || (goal !== "move" && !regions.isCrowded);
  return findWin(context, regions, { attacker: regions.turn, isThorough, isByFours, nodesToShorten });
}

/** The longest resistance of a side to move that is proved to lose. */
export function provedLoss({ context, regions }: Question, share = 1): Variation | undefined {
  context.budget.beginSolverPhase(share);
  regions.focus();
  const proof = regions.isOneRegion
    ? proveLoss(context, true)
    : findWin(context, regions, { attacker: regions.turn ^ 1 });
  if (typeof proof !== "object") return undefined;
  regions.join(proof.line);
  return provedVariation(context, proof, -1);
}
