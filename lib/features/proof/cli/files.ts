import { MOST_PROOF_BYTES, writeProof } from "../../../gomoku/proof/file.ts";
import { PlanPool } from "../../../gomoku/proof/plan_pool.ts";
import type { Proof } from "../../../gomoku/proof/proof.ts";
import type { Host } from "../../../host/host.ts";
import { badUsage, type Option, parsed } from "../../../ui/cli/arguments.ts";
import { inFile } from "../../../ui/cli/position.ts";

const LEAST_MS_BETWEEN_SAVES = 2000;
/** Saving takes no more than this share of the time. */
const SHARE_FOR_SAVES = 0.05;

export function readProofFile<Result>(host: Host, path: string, read: (text: string) => Result): Result {
  const text = new TextDecoder().decode(host.readFile(path, MOST_PROOF_BYTES));
  return inFile(path, () => read(text));
}

export function outputOption(help: string): Option<string | undefined> {
  return parsed("FILE", help, (path) => {
    if (path === "-" || path === "") throw badUsage("--output needs the name of a file, such as proof.json.");
    if (!/\.(lib|sgf)$/i.test(path)) return path;
    throw badUsage("--output is for the proof's own file, such as proof.json. For a record, use: prove --export FILE");
  });
}

/** Keeps a growing proof in its file, so that the work may be cut off at any time. */
export class ProofSaver {
  private readonly pool = new PlanPool();
  private nextAt = 0;

  constructor(private readonly host: Host, private readonly path: string) {}

  save(proof: Proof): void {
    const start = performance.now();
    this.host.writeFile(this.path, writeProof(proof, this.pool));
    this.nextAt = start + Math.max(LEAST_MS_BETWEEN_SAVES, (performance.now() - start) / SHARE_FOR_SAVES);
  }

  saveIfDue(proof: Proof): void {
    if (performance.now() >= this.nextAt) this.save(proof);
  }
}
