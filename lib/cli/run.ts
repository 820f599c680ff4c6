import { Failure, OutputClosed } from "../failure.ts";
import type { Block } from "../present/document.ts";
import { printable, quoted } from "../text.ts";
import { VERSION } from "../version.ts";
import { Arguments, badUsage } from "./arguments.ts";
import { commandList, type Context, helpFor, print } from "./command.ts";
import { commandsStartingWith, findCommand } from "./commands.ts";

/** `usage`: bad arguments. `outside`: a file or another program failed. */
export type Ending = "done" | Failure["kind"];

async function overview(): Promise<Block[]> {
  return [
    "Fives: Gomoku and ANITROC! in the terminal, each with a bot worth playing.",
    "",
    "Usage: fives [COMMAND] [options]",
    "",
    "With no command, on a terminal, it opens the menu (--ascii for plain characters).",
    "",
    "Commands:",
    commandList(await commandsStartingWith("")),
    "",
    "Every command has --help. fives --version prints the version.",
  ];
}

async function dispatch(args: readonly string[], context: Context): Promise<void> {
  const { host } = context;
  const wantsHelp = args[0] === "help" || args.includes("--help") || args.includes("-h");
  const words = args[0] === "help" ? args.slice(1) : args;
  if (args.includes("--version")) return print(host, [`fives ${VERSION}`]);
  const command = await findCommand(words);
  if (!command) {
    if (words[0]?.startsWith("-") === false) {
      throw badUsage(`There is no command ${quoted(words[0])}. Try gomoku, anitroc or --help.`);
    }
    if (wantsHelp) return print(host, await overview());
    const { DISPLAY_OPTIONS, isFullScreen, loadMenu, runFrontEnd } = await import("./front_end.ts");
    const options = new Arguments(args, DISPLAY_OPTIONS, "fives");
    options.forbidPositionals("after an option. Put the command first");
    if (!isFullScreen(options, context)) return print(host, await overview());
    return runFrontEnd(options, context, () => ({ inLines() {}, loadScreen: loadMenu }));
  }
  if (wantsHelp) return print(host, helpFor(command, await commandsStartingWith(`${command.name} `)));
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
