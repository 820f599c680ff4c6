import { Failure } from "../../../failure.ts";
import { checkProofs, type Finding } from "../../../gomoku/proof/check/verify.ts";
import { readProofs } from "../../../gomoku/proof/file.ts";
import type { Proof } from "../../../gomoku/proof/proof.ts";
import { describeClaim } from "../../../gomoku/proof/wording.ts";
import { formatNumber } from "../../../text.ts";
import { badUsage } from "../../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../../ui/cli/command.ts";
import { SEARCH_OPTIONS } from "../../../ui/cli/limits.ts";
import { Progress } from "../../../ui/cli/progress.ts";
import { readProofFile } from "./files.ts";

export const checkCommand = program({
  summary: "check that a proof is whole and right",
  operands: "FILE",
  options: { threads: SEARCH_OPTIONS.threads, ...JSON_OPTION },
  async run(args, { host, bots }) {
    if (args.positionals.length !== 1) throw badUsage("Name one proof FILE to check.");
    const provers = (await bots.prover()).provers(args.threads ?? host.cores);
    const progress = new Progress(host);
    let proofs: Proof[] = [];
    let finding: Finding;
    try {
      proofs = readProofFile(host, args.positionals[0], readProofs);
      const checks = provers.map(({ check }) => check);
      finding = await checkProofs(
        proofs,
        checks,
        (share, count) => progress.show(share, `${formatNumber(count)} positions`),
      );
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      finding = { positions: 0, fault: error.message };
    } finally {
      progress.clear();
      for (const prover of provers) prover.close();
    }
    const { positions, fault } = finding;
    if (args.json) printJson(host, { valid: fault === null, positions, fault });
    if (fault !== null) throw new Failure("outside", fault);
    if (!args.json) {
      const verdict = proofs.length > 1 ? "The proofs are right" : "The proof is right";
      print(host, [...proofs.map(describeClaim), `${verdict}: ${formatNumber(positions)} positions.`]);
    }
  },
});
