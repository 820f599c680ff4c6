/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
/** The form for a new game. */
import type { ComponentChildren, JSX } from "npm:preact@10.29.6";
import { type Choices, type Field, formMessage, START_LABEL } from "../../present/form.ts";
import { capitalized } from "../../text.ts";
import { Status } from "./layout.tsx";

/** A number with no more values than this, each with a name, is picked from a list. */
const MOST_LISTED = 12;

export interface FormViewProps<Values> {
  readonly form: Choices<Values>;
  readonly values: Values;
  /** The field that was last changed, which the message is about. */
  readonly field?: keyof Values;
  /** The command that Start sends, with the fields. */
  readonly start: string;
  /** The command that each edit sends, with the fields, and with the edited one's name as its value. */
  readonly change: string;
  /** More fields, each a `<label class="field">`. */
  readonly children?: ComponentChildren;
  /** More buttons, before Start. */
  readonly actions?: ComponentChildren;
}

export function FormView<Values>(props: FormViewProps<Values>): JSX.Element {
  const { form, values, field, start, change, children, actions } = props;
  return (
    <form class="card form" data-command={start} data-change={change} noValidate>
      <div class="fields">
        {form.fields.map((field) => (
          <label key={field.name} class="field">
            <span>{field.label}</span>
            <Input field={field} values={values} />
          </label>
        ))}
        {children}
      </div>
      <Status message={formMessage(form, values, field)} />
      <div class="buttons end">
        {actions}
        <button type="submit" class="button primary large" data-key="Enter">{START_LABEL}</button>
      </div>
    </form>
  );
}

function Input<Values>({ field, values }: { readonly field: Field<Values>; readonly values: Values }): JSX.Element {
  const [name, value] = [String(field.name), String(values[field.name])];
  if ("least" in field && (!field.show || field.most - field.least >= MOST_LISTED)) {
    return <input type="number" inputmode="numeric" name={name} min={field.least} max={field.most} value={value} />;
  }
  const choices = "choices" in field
    ? field.choices
    : Array.from({ length: field.most - field.least + 1 }, (_, index) => field.least + index);
  return (
    <select name={name}>
      {choices.map((choice) => (
        <option key={choice} value={choice} selected={String(choice) === value}>
          {capitalized(field.show?.({ ...values, [field.name]: choice }) ?? String(choice))}
        </option>
      ))}
    </select>
  );
}

/**
 * The values that a page has sent. A missing field, or a choice that is not on offer, stays as in `old`. What is no
 * whole number is read as 0, for `form.problem` to refuse.
 */
export function valuesFrom<Values>(
  form: Choices<Values>,
  fields: Readonly<Record<string, string>>,
  old: Values = form.defaults,
): Values {
  return form.fields.reduce((values, field) => {
    const text = fields[String(field.name)];
    if (text === undefined || ("choices" in field && !field.choices.includes(text))) return values;
    const value = "choices" in field ? text : Number.isSafeInteger(Number(text)) ? Number(text) : 0;
    return { ...values, [field.name]: value };
  }, old);
}
