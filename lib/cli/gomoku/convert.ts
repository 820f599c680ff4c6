import { checkMayReplace } from "../../play/gomoku/record_file.ts";
import { FILE_FORMATS, fileFormatOfPath, writeFileContent } from "../../records/write.ts";
import { listed } from "../../text.ts";
import { badUsage } from "../arguments.ts";
import type { Command } from "../command.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";

export const convertCommand: Command = {
  name: "gomoku convert",
  summary: "write a game record in another format",
  operands: "[BOARD] FILE --to FORMAT",
  details: POSITION_DETAILS,
  options: {
    to: ["FORMAT", `${listed(FILE_FORMATS, "or")} (default: by the name of the output)`],
    output: ["FILE", "write here instead of to standard output"],
    "output-encoding": ["NAME", "the charset of a RenLib library's text (default utf-8)"],
    ...POSITION_OPTIONS,
  },
  async run(args, { host }) {
    const output = args.text("output") ?? "-";
    const format = args.choice("to", FILE_FORMATS) ?? (output === "-" ? undefined : fileFormatOfPath(output));
    if (!format) throw badUsage(`Say which format to write: --to ${FILE_FORMATS.join("|")}`);
    if (format !== "lib") args.forbid(["output-encoding"], `with ${format}, which is written in UTF-8`);
    else if (output === "-") throw badUsage("A RenLib library is not text. Name a file for it: --output FILE");
    const label = args.text("output-encoding");
    const charset = label === undefined ? label : (await import("../../records/encode_charset.ts")).encoderFor(label);
    const { tree } = await readPosition(args, host, { needsRecord: true });
    const { content, warnings } = writeFileContent(tree, format, charset);
    if (output === "-") host.out(content as string);
    else {
      checkMayReplace(host, output);
      host.writeFile(output, content);
    }
    for (const warning of warnings) host.err(`Warning: ${warning}\n`);
  },
};
