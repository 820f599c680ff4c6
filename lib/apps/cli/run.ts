import { Failure, OutputClosed } from "../../failure.ts";
import { MAX_WIN } from "../../gomoku/settings.ts";
import type { Host } from "../../host/host.ts";
import { numberWord, printable, quoted } from "../../text.ts";
import { badUsage, flag, readArguments } from "../../ui/cli/arguments.ts";
import { type Context, DISPLAY_OPTIONS, isFullScreen, print, type Program } from "../../ui/cli/command.ts";
import { type Block, table } from "../../ui/document.ts";
import { describeNote } from "../../ui/notes.ts";
import { VERSION } from "../../version.ts";
import { COMMANDS } from "./commands.ts";

/** `usage`: bad arguments. `outside`: a file or another program failed. */
export type Ending = "done" | Failure["kind"];

type World = Pick<Context, "host" | "bots">;

const namesBelow = (prefix: string): string[] => Object.keys(COMMANDS).filter((name) => name.startsWith(prefix));

async function commandList(prefix: string): Promise<Block[]> {
  const rows = await Promise.all(
    namesBelow(prefix).map(async (name) => [`  ${name}`, (await COMMANDS[name]()).summary]),
  );
  return rows.length > 0 ? ["", "Commands:", table(rows, "ll")] : [];
}

async function overview(): Promise<Block[]> {
  return [
    "Fives: Gomoku and ANITROC! in the terminal, each with a bot worth playing.",
    "",
    "Usage: fives [COMMAND] [options]",
    "",
    "With no command, on a terminal, it opens the menu (--ascii for plain characters).",
    ...await commandList(""),
    "",
    "Every command has --help. fives --version prints the version.",
  ];
}

async function helpFor(name: string, { summary, operands, details, options }: Program): Promise<Block[]> {
  const rows = Object.entries({ ...options, help: flag("show this help") })
    .map(([option, { value, help }]) => [`  --${option} ${value}`, help]);
  return [
    `fives ${name}: ${summary}`,
    "",
    `Usage: ${["fives", name, operands, "[options]"].filter(Boolean).join(" ")}`,
    ...details ? ["", details] : [],
    "",
    "Options:",
    table(rows, "ll"),
    ...await commandList(`${name} `),
  ];
}

/** Where more commands begin with `prefix`, a plain word that names no file can only be meant for one. */
async function checkKnown(prefix: string, word: string | undefined, host: Host): Promise<void> {
  const known = namesBelow(prefix);
  const isNumber = Array.from({ length: MAX_WIN + 1 }, (_, count) => numberWord(count)).includes(word!);
  const isMeant = prefix
    ? /^[a-z][a-z-]*$/i.test(word ?? "") && !isNumber && !host.hasFile(word!)
    : word?.startsWith("-") === false;
  if (!isMeant || known.length === 0) return;
  const { distance } = await import("npm:fastest-levenshtein@1.0.16");
  const gapTo = (name: string): number => distance(word!.toLowerCase(), name.split(" ").at(-1)!);
  const nearest = known.reduce((best, name) => gapTo(name) < gapTo(best) ? name : best);
  throw badUsage(`There is no command ${quoted(prefix + word)}. The nearest is ${nearest}. See: fives ${prefix}--help`);
}

async function dispatch(args: readonly string[], world: World): Promise<void> {
  const { host } = world;
  const visit: Context["visit"] = async (...given) => (await import("./visit.ts")).visit(world, ...given);
  const wantsHelp = args[0] === "help" || args.includes("--help") || args.includes("-h");
  const words = args[0] === "help" ? args.slice(1) : args;
  if (args.includes("--version")) return print(host, [`fives ${VERSION}`]);
  const name = namesBelow("").findLast((name) => name.split(" ").every((word, index) => words[index] === word));
  const rest = words.slice(name?.split(" ").length);
  await checkKnown(name ? `${name} ` : "", rest[0], host);
  if (!name) {
    if (wantsHelp) return print(host, await overview());
    const options = readArguments(args, DISPLAY_OPTIONS, "fives");
    options.forbidPositionals("after an option. Put the command first");
    return isFullScreen(options, host) ? visit(options, () => ({ to: "menu" })) : print(host, await overview());
  }
  const command = await COMMANDS[name]();
  if (wantsHelp) return print(host, await helpFor(name, command));
  const given = readArguments(rest, command.options, `fives ${name}`);
  if (!command.operands) given.forbidPositionals();
  await command.run(given, { ...world, visit });
}

/** Runs a command line. Whatever goes wrong is reported in a line or two. */
export async function run(args: readonly string[], world: World): Promise<Ending> {
  try {
    await dispatch(args, world);
    return "done";
  } catch (error) {
    if (error instanceof OutputClosed) return "done";
    const isExpected = error instanceof Failure;
    world.host.err(`fives: ${isExpected ? describeNote(error) : `Internal error: ${printable(String(error))}`}\n`);
    return isExpected ? error.kind : "outside";
  }
}
