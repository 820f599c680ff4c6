import type { Prover } from "../../../lib/gomoku/proof/task.ts";
import type { Order } from "./proof_worker.ts";
import { startThread, type Thread } from "./threads.ts";

/** A prover in a Worker, which starts with its first piece of work. */
export function workerProver(): Prover {
  let thread: Thread<Order> | undefined;
  let pending: { resolve(report: never): void; reject(error: Error): void };
  const ask = <Report>(order: Order): Promise<Report> =>
    new Promise((resolve, reject) => {
      pending = { resolve, reject };
      thread ??= startThread(
        "proof_worker",
        (report: never) => pending.resolve(report),
        (message) => pending.reject(new Error(`The prover's Worker failed: ${message}`)),
      );
      thread.send(order);
    });
  return {
    settle: (task) => ask({ task }),
    check: (sides, entries) => ask({ sides, entries }),
    close: () => thread?.end(),
  };
}
