/** Gathers a manager's lines into commands. */
import { MAX_SIDE } from "../gomoku/settings.ts";

export interface Command {
  /** In capitals. */
  readonly name: string;
  readonly argument: string;
  readonly block: readonly string[];
}

/** Commands that are followed by lines up to DONE. Yixin-Board's are listed even where the engine lacks them. */
const WITH_BLOCK = new RegExp(
  "^(BOARD|SWAP2BOARD|YXBOARD|YXSOOSORVSTEP[2-6]|YXBLOCK(PATH)?(UNDO)?|" +
    "YX(QUERY|DELETE|EDIT[A-Z]+|(SET|CLEAR)BESTMOVE)DATABASE[A-Z]*)$",
);
/** Commands whose argument, a path, may come on the next line. */
const WITH_PATH = /^YX(SETDATABASE|LIBTODB|DB(MERGE|SPLIT|TO\w+))$/;
/** The start of a quoted text that its line does not end. */
const OPEN_QUOTE = /^"(?:[^"\\]|\\[^])*\\?$/;
const LONGEST_TEXT = 1 << 16;
const SEARCHING = /^(BEGIN|TURN|BOARD|SWAP2BOARD|YXNBEST|YXSEARCHDEFEND|YXBALANCE(ONE|TWO)|YX(SWAP2|SOOSORV)STEP\d)$/;
/** One more than the largest board holds, which is enough for the block to be refused. */
const MOST_LINES = MAX_SIDE ** 2 + 1;
/** No point is written this long. What is kept of a longer line is enough to quote it. */
const LONGEST_POINT = 200;

export function isSearch({ name }: Command): boolean {
  return SEARCHING.test(name);
}

export async function* commandsOf(lines: AsyncIterable<string>): AsyncGenerator<Command> {
  let open: (Command & { block: string[] }) | undefined;
  for await (const untrimmed of lines) {
    const line = untrimmed.trim();
    if (open?.name === "YXEDITTEXTDATABASE" && open.argument.length < LONGEST_TEXT && OPEN_QUOTE.test(open.argument)) {
      open = { ...open, argument: `${open.argument}\n${untrimmed}` };
      continue;
    }
    if (line === "") continue;
    if (open && WITH_PATH.test(open.name)) {
      yield { ...open, argument: line };
      open = undefined;
      continue;
    }
    const [word] = line.split(/\s/, 1);
    const command = { name: word.toUpperCase(), argument: line.slice(word.length).trim(), block: [] };
    if (!open || command.name === "END") {
      if (WITH_BLOCK.test(command.name) || (WITH_PATH.test(command.name) && !command.argument)) open = command;
      else yield command;
    } else if (command.name === "DONE") {
      yield open;
      open = undefined;
    } else if (open.block.length < MOST_LINES) {
      open.block.push(line.length > LONGEST_POINT ? `${line.slice(0, LONGEST_POINT)}...` : line);
    }
  }
}
