import type { Message } from "./message.ts";

export type Field<Values> =
  & {
    readonly name: keyof Values & string;
    readonly label: string | ((values: Values) => string);
    readonly show?: (values: Values) => string | undefined;
    /** Whether these values call for it. */
    readonly when?: (values: Values) => boolean;
  }
  & (
    | { readonly least: number; readonly most: number }
    | { readonly choices: readonly string[] }
    | { readonly placeholder: string; readonly longest?: number }
  );

/** Some things to choose. Each of the values is a number, a text or one of its field's choices. */
export interface Form<Values, Result> {
  readonly title: string;
  readonly fields: readonly Field<Values>[];
  readonly defaults: Values;
  /** On the button that ends it, if that is not Start. */
  readonly verb?: string;
  /** Why nothing can start with these values, if nothing can. */
  problem(values: Values): string | undefined;
  /** `field` is the one that the player is at. */
  about(values: Values, field?: keyof Values): string;
  /** What follows from a change. */
  adjust?(values: Values, before: Values): Values;
  start(values: Values, seed: number): Result;
}

export const START_LABEL = "Start";
export const LONGEST_FIELD = 40;

/** A form as it is being filled in. */
export class Filling<Values, Result> {
  values: Values;

  constructor(readonly form: Form<Values, Result>) {
    this.values = form.defaults;
  }

  get fields(): (Field<Values> & { readonly label: string })[] {
    const { form, values } = this;
    return form.fields.filter(({ when }) => when?.(values) ?? true)
      .map((field) => ({ ...field, label: typeof field.label === "string" ? field.label : field.label(values) }));
  }

  get problem(): string | undefined {
    const odd = this.fields.find((field) => "least" in field && !Number.isSafeInteger(this.values[field.name]));
    return odd ? `${odd.label} must be a whole number.` : this.form.problem(this.values);
  }

  message(field?: keyof Values): Message {
    const { problem } = this;
    return problem ? { text: problem, tone: "error" } : { text: this.form.about(this.values, field), tone: "muted" };
  }

  /** A choice that is not on offer changes nothing. */
  read(texts: Readonly<Record<string, string | undefined>>, { adjusts = true } = {}): void {
    const { form, values: before } = this;
    const values = form.fields.reduce((values, field) => {
      const text = texts[field.name];
      if (text === undefined || ("choices" in field && !field.choices.includes(text))) return values;
      const longest = "placeholder" in field && field.longest || LONGEST_FIELD;
      return { ...values, [field.name]: "least" in field ? Number(text) : text.slice(0, longest).toWellFormed() };
    }, before);
    this.values = adjusts && form.adjust?.(values, before) || values;
  }

  /** A number stops at the end of its range, and a choice goes round. */
  step(field: Field<Values>, by: 1 | -1): void {
    const old = this.values[field.name];
    if ("placeholder" in field) return;
    const value = "choices" in field
      ? field.choices.at((field.choices.indexOf(old as string) + by) % field.choices.length)
      : Math.max(field.least, Math.min(field.most, old as number + by));
    this.read({ [field.name]: String(value) });
  }

  /** Gives nothing while something is wrong. */
  start(seed: number): Result | undefined {
    return this.problem ? undefined : this.form.start(this.values, seed);
  }
}

interface Memory {
  setting(name: string): string | undefined;
  remember(name: string, value: string): void;
}

/** The same form, which opens as it was last started, but for the values that are `given`. */
export function remembering<Values extends object, Result>(
  form: Form<Values, Result>,
  memory: Memory,
  given: Partial<Values> = {},
): Form<Values, Result> {
  const [name, filling] = [`form ${form.title}`, new Filling(form)];
  filling.read(Object.fromEntries(new URLSearchParams(memory.setting(name))), { adjusts: false });
  return {
    ...form,
    defaults: { ...filling.values, ...given },
    start(values, seed) {
      memory.remember(name, `${new URLSearchParams(Object.entries(values))}`);
      return form.start(values, seed);
    },
  };
}
