/** The entry point of the bot's Workers. It exports nothing but types. */
import type { Analysis } from "../../../lib/gomoku/advisor.ts";
import { Engine } from "../analysis/engine.ts";
import type { Job } from "./job.ts";
import { workerScope } from "./threads.ts";

/** What the threads of a search all read and write. */
export interface SharedMemory {
  readonly positions: SharedArrayBuffer;
  readonly proofs: SharedArrayBuffer;
  readonly corrections: SharedArrayBuffer;
}

export interface Order {
  readonly job: Job;
  readonly memory: SharedMemory;
  /** Changes when the pool takes new memory. */
  readonly tables: number;
  /** Becomes 1 to stop the search. A busy Worker reads no messages. */
  readonly stop: Int32Array;
  /** Where a helper keeps its count of nodes up to date. */
  readonly nodes?: Float64Array;
  readonly wantsProgress?: boolean;
}

export interface Report {
  readonly analysis: Analysis;
  readonly isFinal: boolean;
}

const scope = workerScope<Order, Report>();

let engine: Engine | undefined;
let enginesTables = 0;

scope.onmessage = ({ data: { job, memory, tables, stop, nodes, wantsProgress } }) => {
  if (tables !== enginesTables) [engine, enginesTables] = [undefined, tables];
  const thinker = engine ??= new Engine(memory.positions, {}, memory.proofs, memory.corrections);
  const analysis = thinker.think(job, {
    isCancelled() {
      if (nodes) nodes[0] = thinker.nodes;
      return Atomics.load(stop, 0) !== 0;
    },
    onProgress: wantsProgress ? (analysis) => scope.postMessage({ analysis, isFinal: false }) : undefined,
  });
  if (!job.isHelper) scope.postMessage({ analysis, isFinal: true });
};
