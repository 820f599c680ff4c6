import { atStart, depthOf, goToMove } from "../../gomoku/cursor.ts";
import { FILE_FORMATS, PICTURE_FORMATS } from "../../records/formats.ts";
import { MAX_NODES } from "../../records/recorded_tree.ts";
import { contentOf, formatAmong } from "../../records/write.ts";
import { badUsage, choice, flag, integer, text } from "../../ui/cli/arguments.ts";
import { program } from "../../ui/cli/command.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "../../ui/cli/position.ts";
import { describeNote } from "../../ui/notes.ts";
import { checkMayReplace } from "../../ui/saving.ts";

export const convertCommand = program({
  summary: "write a game record in another format, or draw it",
  operands: "[BOARD] FILE --to FORMAT",
  details: POSITION_DETAILS,
  options: {
    to: choice("FORMAT", "if not by the name of the output", [...FILE_FORMATS, "svg", "png"] as const),
    print: flag("draw the picture in black and white"),
    move: integer("N", "draw the position after move N, if not the last", 0, MAX_NODES),
    output: text("FILE", "where to write; - is standard output").or("-"),
    "output-encoding": text("NAME", "the charset of a RenLib library's text, if not UTF-8"),
    ...POSITION_OPTIONS,
  },
  async run(args, { host }) {
    const { output, "output-encoding": label } = args;
    const formats = [...FILE_FORMATS, ...PICTURE_FORMATS];
    const named = args.to ?? (output === "-" ? undefined : formatAmong(output, formats));
    if (!named) throw badUsage(`Say which format to write: --to ${FILE_FORMATS.join("|")}|svg|png`);
    if (!/png|svg/.test(named)) args.forbid(["print", "move"], `with ${named}, which is no picture`);
    const format = formats.find((format) => args.print && format === `print.${named}`) ?? named;
    if (format.endsWith("png") && output === "-") {
      throw badUsage("A PNG is not text. Name a file for it: --output FILE");
    }
    if (format !== "lib") args.forbid(["output-encoding"], `with ${format}, which is written in UTF-8`);
    else if (output === "-") throw badUsage("A RenLib library is not text. Name a file for it: --output FILE");
    const charset = label === undefined
      ? label
      : (await import("../../records/text/encode_charset.ts")).encoderFor(label);
    const { tree } = await readPosition(args, host, { needsRecord: true });
    const cursor = args.move === undefined ? undefined : goToMove(atStart(tree), args.move);
    if (cursor && depthOf(cursor) < args.move!) {
      throw badUsage(`There is no move ${args.move}: the game has ${depthOf(cursor)}.`);
    }
    const { content, warnings } = await contentOf(
      [tree],
      format,
      cursor && { game: cursor.game, notes: cursor.node },
      charset,
    );
    if (output === "-") host.out(content as string);
    else {
      checkMayReplace(host, output);
      host.writeFile(output, content);
    }
    for (const warning of warnings) host.err(`Warning: ${describeNote(warning)}\n`);
  },
});
