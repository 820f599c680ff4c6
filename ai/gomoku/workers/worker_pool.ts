import type { Analysis, Request } from "../../../lib/gomoku/advisor.ts";
import { CORRECTIONS_BYTES, proofTableBytes } from "../analysis/table_sizes.ts";
import { expectedNodesOf, type Job } from "./job.ts";
import { startThread, type Thread } from "./threads.ts";
import type { Order, Report, SharedMemory } from "./worker.ts";

interface Pending {
  readonly onProgress: Request["onProgress"];
  readonly resolve: (analysis: Analysis) => void;
  readonly reject: (error: Error) => void;
}

/** Workers that search over shared tables. The first gives the answers, in the order of the questions. */
export class WorkerPool {
  private readonly workers: Thread<Order>[] = [];
  private readonly pending: Pending[] = [];
  private readonly stops = new Set<Int32Array>();
  memory!: SharedMemory;
  /** Counts the tables that the pool has had. */
  private tables = 0;
  /** A table that shrank would lose what earlier searches found. */
  private mostNodes = 0;
  isClosed = false;

  constructor(tableBytes: number) {
    this.resize(tableBytes);
  }

  /** Takes new tables. The Workers stay, since starting them and compiling the search would make the next move late. */
  resize(tableBytes: number): void {
    this.tables++;
    this.memory = {
      positions: new SharedArrayBuffer(tableBytes),
      proofs: new SharedArrayBuffer(proofTableBytes(tableBytes)),
      corrections: new SharedArrayBuffer(CORRECTIONS_BYTES),
    };
  }

  get isIdle(): boolean {
    return this.pending.length === 0;
  }

  async think(job: Job, { signal, onProgress }: Request): Promise<Analysis> {
    // A search by fours has nothing to share.
    const threads = job.goal === "solve" && job.by === "fours" ? 1 : job.threads;
    const stop = new Int32Array(new SharedArrayBuffer(4));
    const halt = (): void => void Atomics.store(stop, 0, 1);
    const counts = Array.from({ length: threads - 1 }, () => new Float64Array(new SharedArrayBuffer(8)));
    const withAllNodes = (analysis: Analysis): Analysis => ({
      ...analysis,
      nodes: counts.reduce((sum, count) => sum + count[0], analysis.nodes),
    });
    this.mostNodes = Math.max(job.forgets ? 0 : this.mostNodes, expectedNodesOf(job));
    const share = threads > 1 ? { ...job, nodes: Math.ceil(job.nodes / threads), sharedNodes: this.mostNodes } : job;

    if (signal?.aborted) halt();
    signal?.addEventListener("abort", halt);
    this.stops.add(stop);
    try {
      const answer = new Promise<Analysis>((resolve, reject) =>
        this.pending.push({ resolve, reject, onProgress: (analysis) => onProgress?.(withAllNodes(analysis)) })
      );
      this.send(0, { job: share, stop, wantsProgress: onProgress !== undefined });
      counts.forEach((nodes, index) => this.send(index + 1, { job: { ...share, isHelper: true }, stop, nodes }));
      return withAllNodes(await answer);
    } finally {
      halt();
      this.stops.delete(stop);
      signal?.removeEventListener("abort", halt);
    }
  }

  /** Ends the Workers. Questions still open are rejected with the error. */
  close(error = new Error("The bot was closed while it was thinking.")): void {
    this.isClosed = true;
    for (const stop of this.stops) Atomics.store(stop, 0, 1);
    for (const worker of this.workers.splice(0)) worker.end();
    for (const { reject } of this.pending.splice(0)) reject(error);
  }

  private send(index: number, order: Omit<Order, "memory" | "tables">): void {
    const worker = this.workers[index] ??= startThread(
      "worker",
      (report: Report) => this.receive(report),
      (message) => this.close(new Error(`The bot's Worker failed: ${message}`)),
    );
    worker.setBusy(true);
    worker.send({ ...order, memory: this.memory, tables: this.tables });
  }

  private receive({ analysis, isFinal }: Report): void {
    if (isFinal) this.pending.shift()?.resolve(analysis);
    else this.pending[0]?.onProgress?.(analysis);
    if (this.isIdle) this.workers.forEach((worker) => worker.setBusy(false));
  }
}
