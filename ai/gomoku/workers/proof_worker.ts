/** The entry point of the prover's Workers. It exports nothing but types. */
import type { Finding } from "../../../lib/gomoku/proof/check/verify.ts";
import type { Entry, Sides } from "../../../lib/gomoku/proof/proof.ts";
import type { Outcome, Task } from "../../../lib/gomoku/proof/task.ts";
import { localProver } from "../proof/plans/local_prover.ts";
import { workerScope } from "./threads.ts";

export type Order = { readonly task: Task } | { readonly sides: Sides; readonly entries: readonly Entry[] };

const scope = workerScope<Order, Outcome | Finding>();
const prover = localProver();

scope.onmessage = async ({ data: order }) => {
  scope.postMessage(await ("task" in order ? prover.settle(order.task) : prover.check(order.sides, order.entries)));
};
