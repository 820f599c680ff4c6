import type { ProofBot } from "../../../../lib/gomoku/proof/task.ts";
import { canStartWorkers, coreCount } from "../../workers/threads.ts";
import { workerProver } from "../../workers/worker_prover.ts";
import { mayBeInProof, shippedProof } from "../shipped/shipped.ts";
import { localProver } from "./local_prover.ts";

/**
 * Makes what `prove` and `checkProof` work with. By default that is the caller's thread, which needs no permissions.
 * With `workers` it is every core, if Deno lets Fives read or import its own files.
 */
export function createProver({ workers = false }: { readonly workers?: boolean } = {}): ProofBot {
  return {
    provers: (threads) =>
      workers && canStartWorkers("proof_worker")
        ? Array.from({ length: threads ?? coreCount() }, workerProver)
        : [localProver()],
    shipped: async (game) => mayBeInProof(game) ? await shippedProof(game.settings) : undefined,
  };
}
