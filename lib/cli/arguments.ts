import { parseArgs } from "node:util";
import { Failure } from "../failure.ts";
import { formatNumber, listed, printable, quoted } from "../text.ts";

/** An option's line in the help: the name of its value (empty for a flag), and what it does. */
export type OptionSpec = readonly [value: string, help: string];
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

const LONGEST_TIME_MS = 24 * 60 * 60 * 1000;
/** Put before a negative number so that it is not taken for an option. No real argument can hold it. */
const SHIELD = "\0";

export function badUsage(message: string): Failure {
  return new Failure("usage", message);
}

export function parseInteger(name: string, text: string, least: number, most: number): number {
  const value = /^[-+]?\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value + 0;
  const show = (bound: number): string => Math.abs(bound) < 10_000 ? `${bound}` : formatNumber(bound);
  throw badUsage(`${name} must be a whole number from ${show(least)} to ${show(most)}, not ${quoted(text)}.`);
}

/** A command's arguments. Each is checked as it is read. */
export class Arguments {
  readonly positionals: readonly string[];
  private readonly values = new Map<string, string[]>();

  constructor(args: readonly string[], specs: OptionSpecs, commandName: string) {
    const options = Object.fromEntries(
      Object.entries(specs).map(([name, [value]]) => [name, { type: value ? "string" : "boolean" } as const]),
    );
    const shielded = args.map((arg) => /^-\.?\d/.test(arg) ? SHIELD + arg : arg);
    const { tokens, positionals } = parseArgs({ args: shielded, options, strict: false, tokens: true });
    this.positionals = positionals.map((arg) => arg.replace(SHIELD, ""));
    for (const token of tokens) {
      if (token.kind !== "option") continue;
      const { name, rawName, value, inlineValue } = token;
      if (!Object.hasOwn(specs, name)) {
        throw badUsage(`There is no option ${printable(rawName)}. See: ${commandName} --help`);
      }
      const [valueName] = specs[name];
      if (valueName && (value === undefined || (!inlineValue && value.startsWith("--")))) {
        throw badUsage(`${rawName} needs a value: ${rawName} ${valueName}`);
      }
      if (!valueName && value !== undefined) throw badUsage(`${rawName} takes no value.`);
      this.values.set(name, [...this.texts(name), value?.replace(SHIELD, "") ?? ""]);
    }
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  text(name: string): string | undefined {
    return this.texts(name).at(-1);
  }

  /** Every value of an option that may be given more than once. */
  texts(name: string): readonly string[] {
    return this.values.get(name) ?? [];
  }

  integer(name: string, least: number, most: number): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parseInteger(`--${name}`, text, least, most);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    const choice = choices.find((choice) => choice === text?.toLowerCase());
    if (text !== undefined && !choice) {
      throw badUsage(`--${name} must be ${listed(choices, "or")}, not ${quoted(text)}.`);
    }
    return choice;
  }

  /** A time such as `250ms`, `2s` or `1m`. A bare number could mean either of the first two, so it is refused. */
  milliseconds(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const [, amount, unit] = /^(\d*\.?\d+)\s*(ms|s|m)$/.exec(text.toLowerCase()) ?? [];
    const ms = Number(amount) * (unit === "ms" ? 1 : unit === "s" ? 1000 : 60_000);
    if (ms >= 1 && ms <= LONGEST_TIME_MS) return ms;
    throw badUsage(`--${name} must be a time from 1ms to 1440m with its unit, like 250ms or 2s, not ${quoted(text)}.`);
  }

  /** Refuses these options, which make no sense beside another. */
  forbid(names: readonly string[], reason: string): void {
    const given = names.find((name) => this.has(name));
    if (given) throw badUsage(`--${given} cannot be used ${reason}.`);
  }

  forbidPositionals(reason = "here. See --help"): void {
    if (this.positionals.length > 0) throw badUsage(`${quoted(this.positionals[0])} cannot be used ${reason}.`);
  }
}
