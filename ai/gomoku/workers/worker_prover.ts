import type { Prover } from "../../../lib/gomoku/proof/task.ts";
import { type Parcel, PlanWire } from "../proof/plans/plan_wire.ts";
import type { Order } from "./proof_worker.ts";
import { startThread, type Thread } from "./threads.ts";

/** A prover in a Worker, which starts with its first piece of work. */
export function workerProver(): Prover {
  const wire = new PlanWire();
  let thread: Thread<Parcel> | undefined;
  let pending: { resolve(report: never): void; reject(error: Error): void };
  const ask = <Report>(order: Order): Promise<Report> =>
    new Promise((resolve, reject) => {
      pending = { resolve, reject };
      thread ??= startThread(
        "proof_worker",
        (report: Parcel) => pending.resolve(wire.unpack<never>(report)),
        (message) => pending.reject(new Error(`The prover's Worker failed: ${message}`)),
      );
      thread.send(wire.pack(order));
    });
  return {
    settle: (task) => ask({ task }),
    check: (sides, entries) => ask({ sides, entries }),
    close: () => thread?.end(),
  };
}
