import { formatOfPath, FORMATS, writeRecord } from "../../records/write.ts";
import { badUsage } from "../arguments.ts";
import type { Command } from "../command.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";

export const convertCommand: Command = {
  name: "gomoku convert",
  summary: "write a game record in another format",
  operands: "[BOARD] FILE --to FORMAT",
  details: POSITION_DETAILS,
  options: {
    to: ["FORMAT", "sgf, psq, moves or json (default: by the name of the output)"],
    output: ["FILE", "write here instead of to standard output"],
    ...POSITION_OPTIONS,
  },
  async run(args, { host }) {
    const output = args.text("output") ?? "-";
    const format = args.choice("to", FORMATS) ?? (output === "-" ? undefined : formatOfPath(output));
    if (!format) throw badUsage(`Say which format to write: --to ${FORMATS.join("|")}`);
    const { text, warnings } = writeRecord((await readPosition(args, host, { needsRecord: true })).tree, format);
    if (output === "-") host.out(text);
    else host.writeFile(output, text);
    for (const warning of warnings) host.err(`Warning: ${warning}\n`);
  },
};
