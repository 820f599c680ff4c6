import type { Analysis } from "../../../lib/gomoku/advisor.ts";
import { MAX_SIDE, sameSettings } from "../../../lib/gomoku/settings.ts";
import { answer } from "./answer.ts";
import { levelOf } from "./levels.ts";
import { proofTableBytes, tableBytes } from "./table_sizes.ts";
import { expectedNodesOf, type Job, sharedClock } from "../workers/job.ts";
import type { NetworkFile } from "../evaluation/network/network_file.ts";
import { networkFor } from "../evaluation/network/networks.ts";
import type { Tuning } from "../search/tuning.ts";
import { createProofMemory, type ProofMemory } from "../proof/prover.ts";
import { RegionMap } from "../regions/region_map.ts";
import { TranspositionTable } from "../search/transposition.ts";
import { createSearchContext, type SearchContext } from "../search/context.ts";

const NODES_OF_GUIDE_TABLE = 200_000;
const SOLVER_NODES_AT_NO_DEPTH = 2000;
const NODES_GROWTH_PER_PLY = 1.3;
const MAX_DEPTH = 99;
const SOLVER_NODES_UNLIMITED = 200_000;

/**
 * The solver has no depth of its own, and a share of no limit would never end. So under a limit on depth, or none at
 * all, each of its turns is held to about what the main search would take.
 */
function solverNodesFor({ goal, depth, nodes, ms }: Job): number {
  if (depth < Infinity) return Math.ceil(SOLVER_NODES_AT_NO_DEPTH * NODES_GROWTH_PER_PLY ** Math.min(depth, MAX_DEPTH));
  return goal === "solve" || goal === "defend" || nodes < Infinity || ms < Infinity ? Infinity : SOLVER_NODES_UNLIMITED;
}

/** Training plays with networks and margins other than the shipped ones. */
export interface EngineParameters {
  readonly networks?: readonly NetworkFile[];
  readonly tuning?: Tuning;
}

export interface Listener {
  readonly isCancelled?: () => boolean;
  readonly onProgress?: (analysis: Analysis) => void;
}

/** One thread of the Gomoku bot. It keeps its board and tables from one question to the next. */
export class Engine {
  private readonly table: TranspositionTable;
  private readonly proofs: ProofMemory;
  private context: SearchContext | undefined;
  /** The most nodes that the table has been sized for since it was last emptied whole. */
  private mostNodes = 0;
  private marks = new Uint8Array(0);

  /** `memory` is the transposition table's. It and the other two may be shared with other threads. */
  constructor(
    readonly memory: ArrayBufferLike = new ArrayBuffer(tableBytes()),
    private readonly parameters: EngineParameters = {},
    proofMemory: ArrayBufferLike = new ArrayBuffer(proofTableBytes(memory.byteLength)),
    private readonly correctionsMemory?: ArrayBufferLike,
  ) {
    this.table = new TranspositionTable(memory);
    this.proofs = createProofMemory(proofMemory);
  }

  /** How far the current search has got. */
  get nodes(): number {
    return this.context?.budget.nodes ?? 0;
  }

  /** Answers a question about a game that is not over. */
  think(job: Job, { isCancelled = () => false, onProgress }: Listener = {}): Analysis {
    const { context, regions } = this.load(job);
    const level = levelOf(job.level, networkFor(job.settings, this.parameters.networks) !== undefined);
    if (job.forgets && !job.isHelper) {
      this.table.clear(this.mostNodes);
      this.mostNodes = 0;
    }
    const expectedNodes = job.sharedNodes ?? expectedNodesOf(job);
    this.mostNodes = Math.max(this.mostNodes, expectedNodes, NODES_OF_GUIDE_TABLE);
    if (job.age === undefined) {
      // A larger limit must only carry a proof on, so it does not change the size of the table.
      this.table.clear(job.goal === "solve" ? NODES_OF_GUIDE_TABLE : job.nodes);
      context.alphaBeta.forget();
    } else {
      this.table.begin(job.age, expectedNodes, job.sharedNodes !== undefined);
      context.alphaBeta.fade(job.isHelper);
    }
    context.prover.begin(job.age, job.threads > 1 && (job.goal === "solve" || job.goal === "defend"));
    const elapsed = (): number => sharedClock() - job.askedAt;
    const nodes = Math.min(job.nodes, level.nodes);
    context.budget.start({ nodes, ms: job.ms, solverNodes: solverNodesFor(job), elapsed, isCancelled });
    return answer(
      { context, regions, job, level: { ...level, maxDepth: Math.min(level.maxDepth, job.depth) } },
      onProgress,
    );
  }

  /** Sets up the job's position, reusing the board if the settings are the same. */
  load({ settings, stones, turn }: Job): { context: SearchContext; regions: RegionMap } {
    if (!this.context || !sameSettings(this.context.board.layer.settings, settings)) {
      const { correctionsMemory, parameters: { networks, tuning } } = this;
      const options = { network: networkFor(settings, networks), tuning, correctionsMemory };
      this.context = createSearchContext(settings, this.table, this.proofs, options);
      this.marks = new Uint8Array(this.context.board.grid.size);
    }
    const { context } = this;
    const { grid, layer } = context.board;
    const loaded: number[] = [];
    for (const stone of stones) {
      loaded.push(2 * grid.cellAt((stone >> 1) / MAX_SIDE | 0, (stone >> 1) % MAX_SIDE) + (stone & 1));
    }
    layer.load(loaded);
    return { context, regions: new RegionMap(context.board, turn === "black" ? 0 : 1, this.marks) };
  }
}
