import { Engine, type EngineParameters } from "../../ai/gomoku/analysis/engine.ts";
import { CELL_BITS, CELL_MASK } from "../../ai/gomoku/board/grid.ts";
import { MOVE_SCORE_UNIT } from "../../ai/gomoku/evaluation/move_features.ts";
import type { SearchContext } from "../../ai/gomoku/search/context.ts";
import { cellToBlock } from "../../ai/gomoku/threats/tactics.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import type { Advisor } from "../../lib/gomoku/advisor.ts";
import { type Point, samePoint } from "../../lib/gomoku/board.ts";
import type { Game } from "../../lib/gomoku/game.ts";
import type { Random } from "../../lib/random.ts";
import { choicesOf, treeBelow } from "./search_tree.ts";

/** Above 1, since the search also tries moves that the policy thinks little of. */
const STRAY_TEMPERATURE = 1.5;
/** The table is sized as for a search of this many nodes, so that it holds a whole game's. */
const NODES_OF_GAME = 100_000;

/** `none` is no network at all, and no path the shipped ones. */
export function withNetworkFile(path: string | undefined): EngineParameters {
  return {
    networks: path === undefined ? undefined : path === "none" ? [] : [JSON.parse(Deno.readTextFileSync(path))],
  };
}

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
    Promise.resolve(this.engine.think({ ...jobFor(game, request, 0), age: ++this.age, sharedNodes: NODES_OF_GAME }));

  /**
   * What its searches have learned below each position of one game. A position that several of them reached is in the
   * tree of the last, which searched it most deeply. The table is then emptied for the next game.
   */
  takeTrees(positions: readonly Game[]): Uint16Array[] {
    const visited = new Set<number>();
    const contexts = positions.toReversed().values().map((game) => this.contextOf(game));
    const trees = contexts.map((context) => treeBelow(context, visited)).toArray().reverse();
    this.contextOf(positions[0]).table.clear(NODES_OF_GAME);
    return trees;
  }

  /** Another move that the search would try, drawn by its score; or the best if there is no other. */
  strayFrom(best: Point, game: Game, random: Random): Point {
    const context = this.contextOf(game);
    const { board } = context;
    // The highest of the scores, each with Gumbel noise, is a draw from their softmax.
    const drawn = (cellToBlock(board) ? [] : choicesOf(context)).map((move) => ({
      point: board.grid.pointOf(move & CELL_MASK),
      score: (move >> CELL_BITS) / MOVE_SCORE_UNIT - STRAY_TEMPERATURE * Math.log(-Math.log(random.fraction())),
    })).filter(({ point }) => !samePoint(point, best));
    return drawn.sort((first, second) => second.score - first.score)[0]?.point ?? best;
  }

  private contextOf(game: Game): SearchContext {
    const { context, regions } = this.engine.load(jobFor(game, {}, 0));
    regions.focus();
    return context;
  }
}
