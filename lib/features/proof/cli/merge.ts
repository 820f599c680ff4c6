import { writeProof } from "../../../gomoku/proof/file.ts";
import { readProof } from "../../../gomoku/proof/file.ts";
import { merge } from "../../../gomoku/proof/prove.ts";
import { describeClaim } from "../../../gomoku/proof/wording.ts";
import { badUsage } from "../../../ui/cli/arguments.ts";
import { print, program } from "../../../ui/cli/command.ts";
import { outputOption, readProofFile } from "./files.ts";

export const mergeCommand = program({
  summary: "join the parts of a proof",
  operands: "FILE... --output FILE",
  options: { output: outputOption("write here; a proof that is there already is merged too") },
  run(args, { host }) {
    const { output } = args;
    if (args.positionals.length === 0 || !output) throw badUsage("Name the proofs to merge, and then: --output FILE");
    const paths = new Set([...host.hasFile(output) ? [output] : [], ...args.positionals]);
    const proof = merge([...paths].map((path) => readProofFile(host, path, readProof)));
    host.writeFile(output, writeProof(proof));
    print(host, [describeClaim(proof)]);
  },
});
