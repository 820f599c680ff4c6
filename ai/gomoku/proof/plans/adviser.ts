import { createGame } from "../../../../lib/gomoku/game.ts";
import {
  ATTACKER,
  cellAt,
  DEFENDER,
  pointAt,
  type ProofBoard,
  type Side,
} from "../../../../lib/gomoku/proof/check/board.ts";
import type { Cell } from "../../../../lib/gomoku/proof/plan.ts";
import { MAX_SIDE } from "../../../../lib/gomoku/settings.ts";
import type { Engine } from "../../analysis/engine.ts";
import { NO_CELL } from "../../board/grid.ts";
import type { RegionMap } from "../../regions/region_map.ts";
import type { SearchContext } from "../../search/context.ts";
import { deepen, shift } from "../../search/deepening.ts";
import { isDecided } from "../../search/root_move.ts";
import { chanceOf, INFINITE } from "../../search/scores.ts";
import { type Job, jobFor } from "../../workers/job.ts";
import { LONGEST_PROOF } from "../proof_search.ts";
import { searchThreats } from "../stages.ts";

/** In points: a fifth of a unit of log odds. */
const FAVOR = 40;
/** Once a win is seen, so many more iterations look for a shorter one, which makes for a smaller proof. */
const ITERATIONS_TO_SHORTEN = 3;
/** A choice ends after so few nodes if the win looks sure, and takes more with the cube of the doubt. */
const LEAST_NODES = 4000;
const NODES_BY_DOUBT = 300_000_000;
/** It ends after so many with less than this chance, or with about twice the doubt that is allowed. */
const HOPELESS_CHANCE = 0.45;
const NODES_IF_HOPELESS = 100_000;
/**
 * A search prunes whatever does not soon look as good as its best move, and so misses some far quicker wins. With less
 * than this chance, so many rivals are sought without that move, each in this share of the nodes.
 */
const CHANCE_WITHOUT_RIVALS = 0.98;
const RIVALS = 4;
const SHARE_FOR_RIVAL = 0.4;
/** A rival takes its place with this share of the doubt, or less. */
const DOUBT_OF_BETTER_RIVAL = 0.7;
/** No other move is looked at if the most favored has this chance. */
const SURE_CHANCE = 0.99;
/** For the solver to prove a move that has won a like position. */
const NODES_FOR_FAVORED = 400;

/** So many of the likeliest moves are tested for a threat, each with so many nodes. One may cost this much chance. */
const MOVES_TRIED_AS_THREATS = 20;
const NODES_FOR_THREAT = 2000;
const CHANCE_FOR_THREAT = 0.07;
/** With less, only the best move will do. */
const CHANCE_TO_SPARE = 0.88;

export interface Choice {
  readonly move: Cell;
  /** That the side that plays it wins. */
  readonly chance: number;
}

export interface Demands {
  /** The most for one search. */
  readonly nodes: number;
  /** A move with less is of no use. */
  readonly leastChance: number;
  readonly favored: readonly Cell[];
}

/** What the engine thinks of the position on the checker's board. Nothing that it says is trusted. */
export class Adviser {
  private readonly job: Job;
  private earlierNodes = 0;
  private age = 0;

  constructor(
    private readonly engine: Engine,
    private readonly board: ProofBoard,
    private readonly isCancelled: () => boolean,
  ) {
    this.job = jobFor(createGame(board.settings), {}, 0);
  }

  get nodes(): number {
    return this.earlierNodes + this.engine.nodes;
  }

  /** Starts on another part of the proof. The tables keep what they hold until they need the room. */
  begin(): void {
    const { context } = this.load(ATTACKER);
    context.table.begin(++this.age, Infinity);
    context.alphaBeta.fade();
    context.prover.begin(this.age);
  }

  /** The first move of a win by threats, if one is found in so many nodes; and then of a shorter one, in so many more. */
  winningThreat(nodes: number, nodesToShorten: number): Cell | undefined {
    const { context } = this.load(ATTACKER);
    const { board: { turn }, prover: { table }, budget } = context;
    if (searchThreats(context, turn, { nodes }) !== "proved") return undefined;
    let { move, plies } = table;
    budget.withinPhase(nodesToShorten, () => {
      while (plies > 3 && searchThreats(context, turn, { plies: plies - 2 }) === "proved") ({ move, plies } = table);
    });
    return move === NO_CELL ? undefined : cellAt(this.board.settings, context.board.grid.pointOf(move));
  }

  /** Whether a legal move is soon proved to win by threats. */
  winsByThreats(move: Cell): boolean {
    this.board.place(move, ATTACKER);
    const { context } = this.load(DEFENDER);
    this.board.lift();
    return searchThreats(context, context.board.turn ^ 1, { nodes: NODES_FOR_FAVORED }) === "proved";
  }

  /**
   * The best of a side's legal moves. One that is `favored` is taken unless it is clearly worse, and so is an attack that
   * threatens to win by threats, since that leaves far fewer replies to think about.
   */
  choose(side: Side, moves: readonly Cell[], demands: Demands): Choice | undefined {
    const within = (nodes: number): Demands => ({ ...demands, nodes: Math.min(nodes, demands.nodes) });
    const first = this.nodes;
    const sure = this.bestOf(
      side,
      demands.favored.slice(0, 1).filter((move) => moves.includes(move)),
      within(LEAST_NODES),
    );
    let best = sure && sure.chance >= SURE_CHANCE ? sure : this.bestOf(side, moves, demands);
    if (!best || side !== ATTACKER) return best;
    const spent = this.nodes - first;
    for (const seen = [best.move]; seen.length <= RIVALS && best.chance < CHANCE_WITHOUT_RIVALS;) {
      const rival = this.bestOf(side, moves.filter((move) => !seen.includes(move)), within(SHARE_FOR_RIVAL * spent));
      if (!rival || rival.chance < HOPELESS_CHANCE) break;
      seen.push(rival.move);
      if (1 - rival.chance <= DOUBT_OF_BETTER_RIVAL * (1 - best.chance)) best = rival;
    }
    if (best.chance < CHANCE_TO_SPARE || this.threatens(best.move)) return best;
    const threats = this.likeliestFirst(side, moves).slice(0, MOVES_TRIED_AS_THREATS).filter((move) =>
      this.threatens(move)
    );
    const threat = this.bestOf(side, threats, within(Math.max(LEAST_NODES, spent)));
    return threat && threat.chance >= best.chance - CHANCE_FOR_THREAT ? threat : best;
  }

  /** Whether the attacker would soon be proved to win by threats after this move and a pass. */
  private threatens(move: Cell): boolean {
    this.board.place(move, ATTACKER);
    const threat = this.winningThreat(NODES_FOR_THREAT, 0);
    this.board.lift();
    return threat !== undefined;
  }

  private bestOf(side: Side, moves: readonly Cell[], { nodes, leastChance, favored }: Demands): Choice | undefined {
    if (moves.length === 0) return undefined;
    const { context, regions } = this.load(side);
    const ranked = this.rank(context, regions, moves);
    const rootMoves = ranked.map(({ move, cell, score }) => ({
      move,
      cell,
      score: -INFINITE,
      ...favored.includes(move) ? { bias: FAVOR, gap: 0 } : { bias: 0, gap: ranked[0].score - score },
    }));
    const maxDepth = Math.min(LONGEST_PROOF, this.board.cells.length - this.board.placed.length);
    const chance = (): number =>
      chanceOf(shift(rootMoves[0].score, -rootMoves[0].bias) / context.evaluation.overstatement);
    let decided = 0;
    context.budget.beginPhase(1, Math.ceil(nodes));
    for (const _depth of deepen(context, rootMoves, { lines: 1, maxDepth })) {
      if (isDecided(rootMoves[0]) && ++decided > ITERATIONS_TO_SHORTEN) break;
      const isHopeless = chance() < Math.max(HOPELESS_CHANCE, leastChance ** 2);
      const wanted = Math.min(isHopeless ? NODES_IF_HOPELESS : Infinity, NODES_BY_DOUBT * (1 - chance()) ** 3);
      if (context.budget.nodes >= Math.max(LEAST_NODES, wanted)) break;
    }
    return { move: rootMoves[0].move, chance: chance() };
  }

  /** Sorts a side's moves by the policy, but for the one that a search has found best. */
  likeliestFirst(side: Side, moves: readonly Cell[]): readonly Cell[] {
    if (moves.length < 2) return moves;
    const { context, regions } = this.load(side);
    const { board, table } = context;
    const best = table.probe(board.lowHash, board.highHash, 0) ? table.move : NO_CELL;
    const ranked = this.rank(context, regions, moves);
    ranked.sort((first, second) => Number(second.cell === best) - Number(first.cell === best));
    return ranked.map(({ move }) => move);
  }

  /** The policy knows only the squares near a stone. The others come last, the nearest to the center first. */
  private rank(
    { board: { grid }, stack }: SearchContext,
    regions: RegionMap,
    moves: readonly Cell[],
  ): { move: Cell; cell: number; score: number }[] {
    const center = grid.cellAt(grid.rows >> 1, grid.columns >> 1);
    return moves.map((move) => {
      const { row, column } = pointAt(this.board.settings, move);
      const cell = grid.cellAt(row, column);
      const score = regions.isNearStone(cell) ? stack.scores.of(cell) : -1000 * (1 + grid.distance(cell, center));
      return { move, cell, score };
    }).sort((first, second) => second.score - first.score);
  }

  private load(turn: Side): { context: SearchContext; regions: RegionMap } {
    const { placed, owners, colors, settings } = this.board;
    const stones = Int32Array.from(placed, (cell) => {
      const { row, column } = pointAt(settings, cell);
      return 2 * (row * MAX_SIDE + column) + Number(colors[owners[cell]] === "white");
    });
    const { nodes } = this;
    const loaded = this.engine.load({ ...this.job, stones, turn: colors[turn] });
    loaded.regions.focusOnAll();
    this.earlierNodes = nodes;
    loaded.context.budget.start({ nodes: Infinity, ms: Infinity, elapsed: () => 0, isCancelled: this.isCancelled });
    return loaded;
  }
}
