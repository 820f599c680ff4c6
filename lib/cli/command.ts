import type { Bots } from "../bots.ts";
import type { Host } from "../host/host.ts";
import { textOf } from "../plain/layout.ts";
import { type Block, table } from "../present/document.ts";
import type { Arguments, OptionSpecs } from "./arguments.ts";

export interface Context {
  readonly host: Host;
  readonly bots: Bots;
}

export interface Command {
  /** The words after `fives`. */
  readonly name: string;
  readonly summary: string;
  /** What follows the name, options aside. */
  readonly operands?: string;
  readonly details?: string;
  readonly options: OptionSpecs;
  run(args: Arguments, context: Context): Promise<void> | void;
}

export const JSON_OPTION: OptionSpecs = { json: ["", "print one JSON object"] };

export function print({ out }: Host, blocks: readonly Block[]): void {
  out(textOf(blocks));
}

export function printJson(host: Host, value: unknown): void {
  print(host, [JSON.stringify(value)]);
}

export function commandList(commands: readonly Command[]): Block {
  return table(commands.map(({ name, summary }) => [`  ${name}`, summary]), "ll");
}

export function helpFor(
  { name, summary, operands, details, options }: Command,
  subcommands: readonly Command[],
): Block[] {
  const rows = Object.entries({ ...options, help: ["", "show this help"] })
    .map(([option, [value, help]]) => [`  --${option} ${value}`, help]);
  return [
    `fives ${name}: ${summary}`,
    "",
    `Usage: ${["fives", name, operands, "[options]"].filter(Boolean).join(" ")}`,
    ...details ? ["", details] : [],
    "",
    "Options:",
    table(rows, "ll"),
    ...subcommands.length > 0 ? ["", "Commands:", commandList(subcommands)] : [],
  ];
}
