/** Looks for a quicker win than a known one, for longer than any question to the bot does. */
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { tableBytes } from "../../ai/gomoku/analysis/table_sizes.ts";
import { provedVariation } from "../../ai/gomoku/analysis/variations.ts";
import { proveWin } from "../../ai/gomoku/proof/solver.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import type { Variation } from "../../lib/gomoku/advisor.ts";
import type { Game } from "../../lib/gomoku/game.ts";

const engine = new Engine(new ArrayBuffer(tableBytes(Infinity, 1 << 23)));

export function quickerWin(game: Game, plies: number, nodes: number): Variation | undefined {
  const { context, regions } = engine.load(jobFor(game, { goal: "solve", limits: { nodes } }, 0));
  context.prover.begin(undefined, false);
  context.budget.start({ nodes, ms: Infinity, solverNodes: Infinity, elapsed: () => 0, isCancelled: () => false });
  context.budget.beginSolverPhase(1);
  regions.focusOnAll(regions.turn);
  const proof = proveWin(context, regions.turn, { plies: plies - 2, isThorough: true, nodesToShorten: nodes / 2 });
  return typeof proof === "string" ? undefined : provedVariation(context, proof, 1);
}
