import { Failure } from "../../failure.ts";
import { listed, printable, quoted } from "../../text.ts";
import { checkValueCount, malformed, MAX_VALUES } from "../record.ts";

/** What is written. Every earlier version is read too. */
export const SAVE_VERSION = 2;

/** The file is sound, but this Fives is too old for it. It must be left as it is. */
export class NewerVersion extends Failure {
  constructor(version: number) {
    super(
      "outside",
      `It was saved by a newer Fives, in format ${version}; this one reads up to ${SAVE_VERSION}. Update Fives to open it.`,
    );
  }
}

/** An object from a file, whose fields are checked as they are read. */
export class Fields {
  private readonly values: Record<string, unknown>;

  constructor(value: unknown, name: string) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw malformed(`${name} should be a JSON object.`);
    }
    this.values = value as Record<string, unknown>;
  }

  has(name: string): boolean {
    return this.values[name] !== undefined && this.values[name] !== null;
  }

  integer(name: string, least = 0, most = Number.MAX_SAFE_INTEGER): number {
    const value = this.values[name];
    if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
    throw this.wrong(name, `a whole number from ${least}${most === Number.MAX_SAFE_INTEGER ? " up" : ` to ${most}`}`);
  }

  text(name: string): string {
    const value = this.values[name];
    if (typeof value === "string") return value;
    throw this.wrong(name, "text");
  }

  flag(name: string): boolean {
    return this.values[name] === true;
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    const value = choices.find((choice) => choice === this.values[name]);
    if (value) return value;
    throw this.wrong(name, listed(choices, "or"));
  }

  list(name: string): unknown[] {
    const value = this.values[name];
    if (Array.isArray(value)) return value;
    throw this.wrong(name, "a list");
  }

  texts(name: string): string[] {
    const values = this.list(name);
    if (values.every((value) => typeof value === "string")) return values;
    throw this.wrong(name, "a list of texts");
  }

  object(name: string): Fields {
    return new Fields(this.values[name], `"${name}"`);
  }

  private wrong(name: string, wanted: string): Failure {
    const value = this.values[name];
    const found = value === undefined
      ? "is missing"
      : typeof value === "object"
      ? "is not"
      : `is ${quoted(String(value))}`;
    return malformed(`"${name}" should be ${wanted}, but ${found}.`);
  }
}

/** Roughly how many values `JSON.parse` would have to hold, counted no further than the limit. */
function countValues(text: string): number {
  let count = 0;
  for (let index = 0, isInText = false; index < text.length && count <= MAX_VALUES; index++) {
    const character = text[index];
    if (character === '"') isInText = !isInText;
    else if (character === "\\") index++;
    else if (!isInText && (character === "," || character === "[")) count++;
    else if (!isInText && character === "{") count += 0.5;
  }
  return count;
}

/** Opens any of Fives' own files, once it is known to be of a version that this Fives can read. */
export function parseVersioned(text: string): Fields {
  if (text.length > MAX_VALUES) checkValueCount(countValues(text));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw malformed(`The JSON is broken or cut short: ${printable((error as SyntaxError).message)}.`);
  }
  const fields = new Fields(value, "The file");
  const version = fields.integer("version", 1);
  if (version > SAVE_VERSION) throw new NewerVersion(version);
  return fields;
}
