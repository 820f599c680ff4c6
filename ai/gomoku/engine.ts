import type { Analysis } from "../../lib/gomoku/advisor.ts";
import { MAX_SIDE, sameSettings } from "../../lib/gomoku/settings.ts";
import { Inquiry } from "./inquiry.ts";
import { type Job, sharedClock } from "./job.ts";
import { ProofTable } from "./proof/proof_table.ts";
import { Scene } from "./scene.ts";
import { BYTES_PER_ENTRY, TranspositionTable } from "./search/transposition.ts";
import { createSearcher, type Personality, type Searcher } from "./searcher.ts";

const DEFAULT_TABLE_BYTES = 32 << 20;
/** Roughly. It only sizes the part of the table in use: a short search is faster with a table that stays in cache. */
const NODES_PER_MS = 1000;
const SMALLEST_TABLE_BYTES = 64 << 10;

/**
 * The size of the transposition table. The proof table is half that, and the two keep to a quarter of `memoryBytes`.
 */
export function tableBytes(memoryBytes = Infinity): number {
  return Math.max(SMALLEST_TABLE_BYTES, Math.min(DEFAULT_TABLE_BYTES, 2 ** Math.floor(Math.log2(memoryBytes / 6))));
}

export interface Listener {
  readonly isCancelled?: () => boolean;
  readonly onProgress?: (analysis: Analysis) => void;
}

/** One thread of the Gomoku bot. It keeps its board and tables from one question to the next. */
export class Engine {
  private readonly table: TranspositionTable;
  private readonly proofs: ProofTable;
  private searcher: Searcher | undefined;
  private marks = new Uint8Array(0);

  /** `memory` is the transposition table's, and may be shared with other threads. */
  constructor(
    readonly memory: ArrayBufferLike = new ArrayBuffer(tableBytes()),
    private readonly personality: Personality = {},
  ) {
    this.table = new TranspositionTable(memory);
    this.proofs = new ProofTable(memory.byteLength / BYTES_PER_ENTRY / 2);
  }

  /** How far the current search has got. */
  get nodes(): number {
    return this.searcher?.budget.nodes ?? 0;
  }

  /** Answers a question about a game that is not over. */
  think(job: Job, { isCancelled = () => false, onProgress }: Listener = {}): Analysis {
    const { searcher, scene } = this.load(job);
    if (job.age === undefined) {
      this.table.clear(job.nodes);
      this.proofs.clear(job.nodes);
      searcher.stack.scores.forget();
      searcher.prover.guesses.forget();
    } else {
      this.table.begin(job.age, Math.min(job.nodes, job.ms * NODES_PER_MS));
      this.proofs.widen();
    }
    searcher.budget.start({ nodes: job.nodes, ms: job.ms, elapsed: () => sharedClock() - job.askedAt, isCancelled });
    return new Inquiry(searcher, scene, job, onProgress).answer();
  }

  /** Sets up the job's position, reusing the board if the settings are the same. */
  load({ settings, stones, turn }: Job): { searcher: Searcher; scene: Scene } {
    if (!this.searcher || !sameSettings(this.searcher.board.layer.settings, settings)) {
      this.searcher = createSearcher(settings, this.table, this.proofs, this.personality);
      this.marks = new Uint8Array(this.searcher.board.grid.size);
    }
    const { searcher } = this;
    const { grid, layer } = searcher.board;
    const loaded: number[] = [];
    for (const stone of stones) {
      loaded.push(2 * grid.cellAt((stone >> 1) / MAX_SIDE | 0, (stone >> 1) % MAX_SIDE) + (stone & 1));
    }
    layer.load(loaded);
    return { searcher, scene: new Scene(searcher.board, turn === "black" ? 0 : 1, this.marks) };
  }
}
