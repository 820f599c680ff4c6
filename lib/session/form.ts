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
    | { readonly placeholder: string }
  );

/** Some things to choose. Each of the values is a number, a text or one of its field's choices. */
export interface Form<Values, Result> {
  readonly title: string;
  readonly fields: readonly Field<Values>[];
  readonly defaults: Values;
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

  message(field?: keyof Values): Message {
    const problem = this.form.problem(this.values);
    return problem ? { text: problem, tone: "error" } : { text: this.form.about(this.values, field), tone: "muted" };
  }

  /** A choice that is not on offer changes nothing. What is no whole number is read as 0, for `problem` to refuse. */
  read(texts: Readonly<Record<string, string | undefined>>, { adjusts = true } = {}): void {
    const { form, values: before } = this;
    const values = form.fields.reduce((values, field) => {
      const text = texts[field.name];
      if (text === undefined || ("choices" in field && !field.choices.includes(text))) return values;
      const number = Number.isSafeInteger(Number(text)) ? Number(text) : 0;
      return { ...values, [field.name]: "least" in field ? number : text.slice(0, LONGEST_FIELD).toWellFormed() };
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
    return this.form.problem(this.values) ? undefined : this.form.start(this.values, seed);
  }
}
