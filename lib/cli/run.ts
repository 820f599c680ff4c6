import { Failure, OutputClosed } from "../failure.ts";
import type { Block } from "../present/document.ts";
import { printable, quoted } from "../text.ts";
import { menuScreen } from "../tui/menu_screen.ts";
import { VERSION } from "../version.ts";
import { adviseCommand } from "./anitroc/advise.ts";
import { oddsCommand } from "./anitroc/odds.ts";
import { anitrocCommand, duelCommand } from "./anitroc/play.ts";
import { simulateCommand } from "./anitroc/simulate.ts";
import { Arguments, badUsage } from "./arguments.ts";
import { type Command, commandList, type Context, helpFor, print } from "./command.ts";
import { DISPLAY_OPTIONS, runFrontEnd } from "./front_end.ts";
import { analyzeCommand } from "./gomoku/analyze.ts";
import { convertCommand } from "./gomoku/convert.ts";
import { engineCommand } from "./gomoku/engine.ts";
import { matchCommand } from "./gomoku/match.ts";
import { gomokuCommand } from "./gomoku/play.ts";
import { puzzleCommand } from "./gomoku/puzzle.ts";
import { reviewCommand } from "./gomoku/review.ts";
import { solveCommand } from "./gomoku/solve.ts";
import { scoresCommand } from "./scores.ts";

const COMMANDS: readonly Command[] = [
  gomokuCommand,
  analyzeCommand,
  solveCommand,
  reviewCommand,
  convertCommand,
  puzzleCommand,
  engineCommand,
  matchCommand,
  anitrocCommand,
  duelCommand,
  adviseCommand,
  oddsCommand,
  simulateCommand,
  scoresCommand,
];

/** `usage`: bad arguments. `outside`: a file or another program failed. */
export type Ending = "done" | Failure["kind"];

function overview(): Block[] {
  return [
    "Fives: Gomoku and ANITROC! in the terminal, each with a bot worth playing.",
    "",
    "Usage: fives [COMMAND] [options]",
    "",
    "With no command, on a terminal, it opens the menu (--ascii for plain characters).",
    "",
    "Commands:",
    commandList(COMMANDS),
    "",
    "Every command has --help. fives --version prints the version.",
  ];
}

async function dispatch(args: readonly string[], context: Context): Promise<void> {
  const { host } = context;
  const wantsHelp = args[0] === "help" || args.includes("--help") || args.includes("-h");
  const words = args[0] === "help" ? args.slice(1) : args;
  const command = COMMANDS.findLast(({ name }) => name.split(" ").every((word, index) => words[index] === word));
  if (args.includes("--version")) return print(host, [`fives ${VERSION}`]);
  if (!command) {
    if (words[0]?.startsWith("-") === false) {
      throw badUsage(`There is no command ${quoted(words[0])}. Try gomoku, anitroc or --help.`);
    }
    if (wantsHelp) return print(host, overview());
    const options = new Arguments(args, DISPLAY_OPTIONS, "fives");
    options.forbidPositionals("after an option. Put the command first");
    return runFrontEnd(options, context, () => ({ inLines: () => print(host, overview()), onScreen: menuScreen }));
  }
  if (wantsHelp) {
    return print(
      host,
      helpFor(command, COMMANDS.filter(({ name }) => name.startsWith(`${command.name} `))),
    );
  }
  await command.run(
    new Arguments(args.slice(command.name.split(" ").length), command.options, `fives ${command.name}`),
    context,
  );
}

/** Runs a command line. Whatever goes wrong is reported in a line or two. */
export async function run(args: readonly string[], context: Context): Promise<Ending> {
  try {
    await dispatch(args, context);
    return "done";
  } catch (error) {
    if (error instanceof OutputClosed) return "done";
    const isExpected = error instanceof Failure;
    context.host.err(`fives: ${isExpected ? error.message : `Internal error: ${printable(String(error))}`}\n`);
    return isExpected ? error.kind : "outside";
  }
}
