/** Turns self-play games into examples for the evaluation and for the move ordering. */
import { cellToBlock, hasUnstoppableFork, immediateResult } from "../../ai/gomoku/threats/tactics.ts";
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import { FoursWalker } from "../../ai/gomoku/threats/fours_walker.ts";
import { TUNING } from "../../ai/gomoku/search/tuning.ts";
import { parsePoint } from "../../lib/gomoku/coordinates.ts";
import { type EvaluationSample, evaluationSample, patternsOn } from "./evaluation_model.ts";
import { positionsOf, type SelfPlayGame } from "./games_file.ts";
import { type OrderingSample, orderingSample } from "./ordering_model.ts";

/** How much of a position's target comes from how the game went on, rather than from its own search. */
const FORESIGHT = 0.7;

export interface Samples {
  readonly evaluation: EvaluationSample[];
  readonly ordering: OrderingSample[];
}

/** The games are best all of one rule set and size, so that the board is set up once. */
export function samplesOf(games: readonly SelfPlayGame[]): Samples {
  const samples: Samples = { evaluation: [], ordering: [] };
  const engine = new Engine();
  for (const game of games) {
    const targets = targetsOf(game);
    const patterns: Uint16Array[][] = [];
    positionsOf(game).forEach((position, index) => {
      const { context, regions } = engine.load(jobFor(position, {}, 0));
      const { board, budget } = context;
      patterns.push(patternsOn(board, regions.focus()));
      if (immediateResult(board) !== 0 || cellToBlock(board) || hasUnstoppableFork(board)) return;
      if (index > 0 && new FoursWalker(board, budget).tryFours(TUNING.leafFours) === 0) {
        samples.evaluation.push(evaluationSample(board, patterns[index], patterns[index - 1], targets[index]));
      }
      const [, best, chance] = game.steps[index];
      const { row, column } = parsePoint(best)!;
      // In a lost position the choice says little.
      const ordering = chance > 0.01 && orderingSample(context, board.grid.cellAt(row, column));
      if (ordering) samples.ordering.push(ordering);
    });
  }
  return samples;
}

/** Each search's chance, blended with the later ones for as long as the chosen moves were played. */
function targetsOf({ steps }: SelfPlayGame): number[] {
  const targets = steps.map(([, , chance]) => chance);
  for (let index = steps.length - 2; index >= 0; index--) {
    const [played, best, chance] = steps[index];
    if (played === best && chance > 0.01 && chance < 0.99) {
      targets[index] += FORESIGHT * (1 - targets[index + 1] - chance);
    }
  }
  return targets;
}
