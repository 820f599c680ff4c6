/** The entry point of the prover's Workers. It exports nothing but types. */
import type { Entry, Sides } from "../../../lib/gomoku/proof/proof.ts";
import type { Task } from "../../../lib/gomoku/proof/task.ts";
import { localProver } from "../proof/plans/local_prover.ts";
import { type Parcel, PlanWire } from "../proof/plans/plan_wire.ts";
import { workerScope } from "./threads.ts";

export type Order = { readonly task: Task } | { readonly sides: Sides; readonly entries: readonly Entry[] };

const scope = workerScope<Parcel, Parcel>();
const prover = localProver();
const wire = new PlanWire();

scope.onmessage = async ({ data }) => {
  const order = wire.unpack<Order>(data);
  const report = await ("task" in order ? prover.settle(order.task) : prover.check(order.sides, order.entries));
  scope.postMessage(wire.pack(report));
};
