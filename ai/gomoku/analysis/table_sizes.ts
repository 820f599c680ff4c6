/** The sizes of the engine's tables, which the pool of Workers must know without loading the engine. */
import { MAX_HASH_BYTES } from "../../../lib/gomoku/advisor.ts";
import { ProofTable } from "../proof/proof_table.ts";

export const CORRECTIONS_BYTES = 32 << 10;

const DEFAULT_TABLE_BYTES = 32 << 20;
const SMALLEST_TABLE_BYTES = 64 << 10;

/** The size of the transposition table. The solver's tables are smaller, and all keep to a quarter of `memoryBytes`. */
export function tableBytes(memoryBytes = Infinity, hashBytes = DEFAULT_TABLE_BYTES): number {
  const most = Math.min(MAX_HASH_BYTES, hashBytes, memoryBytes / 8);
  return Math.max(SMALLEST_TABLE_BYTES, 2 ** Math.floor(Math.log2(most)));
}

/** A search that must repeat begins by emptying the solver's tables, so they do not grow without bound. */
const MOST_PROOF_BYTES = 16 << 20;

/** The memory of the proof table that goes with a transposition table of this size. */
export function proofTableBytes(tableBytes: number): number {
  return ProofTable.bytesFor(Math.min(MOST_PROOF_BYTES, tableBytes / 2));
}
