import { Engine, type EngineParameters } from "../../ai/gomoku/analysis/engine.ts";
import { CELL_BITS, CELL_MASK } from "../../ai/gomoku/board/grid.ts";
import { MOVE_SCORE_UNIT } from "../../ai/gomoku/evaluation/move_features.ts";
import { cellToBlock } from "../../ai/gomoku/threats/tactics.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import type { Advisor } from "../../lib/gomoku/advisor.ts";
import { type Point, samePoint } from "../../lib/gomoku/board.ts";
import type { Game } from "../../lib/gomoku/game.ts";
import type { Random } from "../../lib/random.ts";
import { choicesOf } from "./examples.ts";

/** Above 1, since the search also tries moves that the policy thinks little of. */
const STRAY_TEMPERATURE = 1.5;

/**
 * The bot in this thread, keeping its tables from move to move even under a limit on nodes. That is how it plays by the
 * clock, and in self-play it is worth most of a ply.
 */
export class TrainingBot {
  private readonly engine: Engine;
  private age = 0;

  constructor(parameters?: EngineParameters) {
    this.engine = new Engine(undefined, parameters);
  }

  readonly advise: Advisor = (game, request = {}) =>
    Promise.resolve(this.engine.think({ ...jobFor(game, request, 0), age: ++this.age }));

  /** Another move that the search would try, drawn by its score; or the best if there is no other. */
  strayFrom(best: Point, game: Game, random: Random): Point {
    const { context, context: { board }, regions } = this.engine.load(jobFor(game, {}, 0));
    regions.focus();
    // The highest of the scores, each with Gumbel noise, is a draw from their softmax.
    const drawn = (cellToBlock(board) ? [] : choicesOf(context)).map((move) => ({
      point: board.grid.pointOf(move & CELL_MASK),
      score: (move >> CELL_BITS) / MOVE_SCORE_UNIT - STRAY_TEMPERATURE * Math.log(-Math.log(random.fraction())),
    })).filter(({ point }) => !samePoint(point, best));
    return drawn.sort((first, second) => second.score - first.score)[0]?.point ?? best;
  }
}
