import { FILE_FORMATS, formatOfPath, writeFileContent } from "../../records/write.ts";
import { badUsage, choice, text } from "../../ui/cli/arguments.ts";
import { program } from "../../ui/cli/command.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "../../ui/cli/position.ts";
import { describeNote } from "../../ui/notes.ts";
import { checkMayReplace } from "../../ui/saving.ts";

export const convertCommand = program({
  summary: "write a game record in another format",
  operands: "[BOARD] FILE --to FORMAT",
  details: POSITION_DETAILS,
  options: {
    to: choice("FORMAT", "if not by the name of the output", FILE_FORMATS),
    output: text("FILE", "where to write; - is standard output").or("-"),
    "output-encoding": text("NAME", "the charset of a RenLib library's text, if not UTF-8"),
    ...POSITION_OPTIONS,
  },
  async run(args, { host }) {
    const { output, "output-encoding": label } = args;
    const format = args.to ?? (output === "-" ? undefined : formatOfPath(output));
    if (!format) throw badUsage(`Say which format to write: --to ${FILE_FORMATS.join("|")}`);
    if (format !== "lib") args.forbid(["output-encoding"], `with ${format}, which is written in UTF-8`);
    else if (output === "-") throw badUsage("A RenLib library is not text. Name a file for it: --output FILE");
    const charset = label === undefined
      ? label
      : (await import("../../records/text/encode_charset.ts")).encoderFor(label);
    const { tree } = await readPosition(args, host, { needsRecord: true });
    const { content, warnings } = writeFileContent(tree, format, charset);
    if (output === "-") host.out(content as string);
    else {
      checkMayReplace(host, output);
      host.writeFile(output, content);
    }
    for (const warning of warnings) host.err(`Warning: ${describeNote(warning)}\n`);
  },
});
