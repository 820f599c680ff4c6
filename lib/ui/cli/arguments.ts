/** Each option is declared once, with its type, its default and its line in the help. */
import { parseArgs } from "node:util";
import { Failure } from "../../failure.ts";
import { formatNumber, listed, printable, quoted } from "../../text.ts";

const LONGEST_TIME_MS = 24 * 60 * 60 * 1000;
/** Put before a negative number so that it is not taken for an option. No real argument can hold it. */
const SHIELD = "\0";

export function badUsage(message: string): Failure {
  return new Failure("usage", message);
}

export class Option<Value> {
  /** `value` names its value in the help, and is empty for a flag. `read` gets every value that was given. */
  constructor(readonly value: string, readonly help: string, readonly read: (texts: string[], name: string) => Value) {}

  /** With a default, as the user would type it. */
  or(typed: string | number): Option<NonNullable<Value>> {
    const read = (texts: string[], name: string) => this.read([String(typed), ...texts], name)!;
    return new Option(this.value, `${this.help} (default ${typed})`, read);
  }
}

export type Options = Readonly<Record<string, Option<unknown>>>;

export function flag(help: string): Option<boolean> {
  return new Option("", help, (texts) => texts.length > 0);
}

/** The last value counts. `parse` throws for a bad one. */
export function parsed<Value>(
  value: string,
  help: string,
  parse: (text: string, name: string) => Value,
): Option<Value | undefined> {
  return new Option(value, help, (texts, name) => texts.length > 0 ? parse(texts.at(-1)!, name) : undefined);
}

export function text(value: string, help: string): Option<string | undefined> {
  return parsed(value, help, (text) => text);
}

export function parseInteger(name: string, text: string | number, least: number, most: number): number {
  const value = /^[-+]?\d+$/.test(`${text}`) ? Number(text) : NaN;
  if (value >= least && value <= most) return value + 0;
  const show = (bound: number): string => Math.abs(bound) < 10_000 ? `${bound}` : formatNumber(bound);
  throw badUsage(`${name} must be a whole number from ${show(least)} to ${show(most)}, not ${quoted(`${text}`)}.`);
}

export function integer(value: string, help: string, least: number, most: number): Option<number | undefined> {
  return parsed(value, help, (text, name) => parseInteger(name, text, least, most));
}

export function choice<Choice extends string>(
  value: string,
  help: string,
  choices: readonly Choice[],
): Option<Choice | undefined> {
  return parsed(value, [help, listed(choices, "or")].filter(Boolean).join(": "), (text, name) => {
    const chosen = choices.find((choice) => choice === text.toLowerCase());
    if (!chosen) throw badUsage(`${name} must be ${listed(choices, "or")}, not ${quoted(text)}.`);
    return chosen;
  });
}

/** In milliseconds, from such as `250ms`, `2s` or `1m`. A bare number could mean either of the first two. */
export function duration(help: string): Option<number | undefined> {
  return parsed("TIME", help, (text, name) => {
    const [, amount, unit] = /^(\d*\.?\d+)\s*(ms|s|m)$/.exec(text.toLowerCase()) ?? [];
    const ms = Number(amount) * (unit === "ms" ? 1 : unit === "s" ? 1000 : 60_000);
    if (ms >= 1 && ms <= LONGEST_TIME_MS) return ms;
    throw badUsage(`${name} must be a time from 1ms to 1440m with its unit, like 250ms or 2s, not ${quoted(text)}.`);
  });
}

/** A command's arguments: the value of each option, and the rest. */
export type Arguments<Own extends Options = Record<never, never>> =
  & { readonly [Name in keyof Own]: ReturnType<Own[Name]["read"]> }
  & {
    readonly positionals: readonly string[];
    /** Whether the user gave it, and how. */
    has(name: string): boolean;
    typed(name: string): string | undefined;
    /** Refuses these options, which make no sense beside another. */
    forbid(names: readonly string[], reason: string): void;
    forbidPositionals(reason?: string): void;
  };

export function readArguments<Own extends Options>(args: readonly string[], own: Own, command: string): Arguments<Own> {
  const options = Object.fromEntries(
    Object.entries(own).map(([name, { value }]) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  const shielded = args.map((arg) => /^-\.?\d/.test(arg) ? SHIELD + arg : arg);
  const { tokens, positionals: words } = parseArgs({ args: shielded, options, strict: false, tokens: true });
  const given = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(own, name)) throw badUsage(`There is no option ${printable(rawName)}. See: ${command} --help`);
    const valueName = own[name].value;
    if (valueName && (value === undefined || (!inlineValue && value.startsWith("--")))) {
      throw badUsage(`${rawName} needs a value: ${rawName} ${valueName}`);
    }
    if (!valueName && value !== undefined) throw badUsage(`${rawName} takes no value.`);
    given.set(name, [...given.get(name) ?? [], value?.replace(SHIELD, "") ?? ""]);
  }
  const positionals = words.map((word) => word.replace(SHIELD, ""));
  const rest: Arguments = {
    positionals,
    has: (name) => given.has(name),
    typed: (name) => given.get(name)?.at(-1),
    forbid(names, reason) {
      const name = names.find((name) => given.has(name));
      if (name) throw badUsage(`--${name} cannot be used ${reason}.`);
    },
    forbidPositionals(reason = "here. See --help") {
      if (positionals.length > 0) throw badUsage(`${quoted(positionals[0])} cannot be used ${reason}.`);
    },
  };
  const values = Object.entries(own).map(([name, { read }]) => [name, read(given.get(name) ?? [], `--${name}`)]);
  return { ...Object.fromEntries(values), ...rest };
}
