/** A form in a page. */
import { type Field, Filling, type Form, LONGEST_FIELD, START_LABEL } from "../../session/form.ts";
import { capitalized } from "../../text.ts";
import { PageLayout, Status } from "./components/layout.tsx";
import { type ComponentChildren, type JSX, React } from "./preact.ts";
import type { Commands, Screen, Tab } from "./screen.ts";

/** A number with no more values than this, each with a name, is picked from a list. */
const MOST_LISTED = 12;

function FieldInput<Values>(
  { field, values }: { readonly field: Field<Values>; readonly values: Values },
): JSX.Element {
  const [{ name }, value] = [field, String(values[field.name])];
  if ("placeholder" in field) {
    const { placeholder } = field;
    return (
      <input
        type="text"
        {...{ name, value, placeholder }}
        maxlength={field.longest ?? LONGEST_FIELD}
        autocomplete="off"
      />
    );
  }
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
          {capitalized(field.show?.({ ...values, [name]: choice }) ?? String(choice))}
        </option>
      ))}
    </select>
  );
}

export interface FormPart<Values, Result> {
  readonly filling: Filling<Values, Result>;
  /** `start` gives false while something is wrong. */
  readonly commands: Record<"change" | "start", Commands[string]>;
  /** `actions` are more buttons, before Start. */
  view(actions?: ComponentChildren): JSX.Element;
}

export function formPart<Values, Result>(
  tab: Tab,
  form: Form<Values, Result>,
  onDone: (result: Result, values: Values) => unknown,
  startCommand = "start",
): FormPart<Values, Result> {
  const filling = new Filling(form);
  let edited: keyof Values | undefined;
  return {
    filling,
    commands: {
      change({ fields = {}, value }) {
        filling.read(fields);
        edited = value as keyof Values;
      },
      start({ fields = {} }) {
        filling.read(fields, { adjusts: false });
        const result = filling.start(tab.services.host.randomSeed());
        return result !== undefined && onDone(result, filling.values);
      },
    },
    view: (actions) => (
      <form class="card form" data-command={startCommand} data-change="change" noValidate>
        <div class="fields">
          {filling.fields.map((field) => (
            <label key={field.name} id={`field-${field.name}`} class="field">
              <span>{field.label}</span>
              <FieldInput field={field} values={filling.values} />
            </label>
          ))}
        </div>
        <Status message={filling.message(edited)} />
        <div class="buttons end">
          {actions}
          <button type="submit" class="button primary large" data-key="Enter">{form.verb ?? START_LABEL}</button>
        </div>
      </form>
    ),
  };
}

/** What has been chosen is kept in the address, so that a reload keeps it and a bookmark repeats it. */
export function formScreen<Values extends object, Result>(
  tab: Tab,
  form: Form<Values, Result>,
  begin: (result: Result, values: Values) => string,
): Screen {
  const { filling, commands, view } = formPart(tab, form, (...done) => tab.go(begin(...done), { replaces: true }));
  const [path, query] = tab.address.split("?");
  filling.read(Object.fromEntries(new URLSearchParams(query)), { adjusts: false });
  return {
    commands,
    view() {
      return {
        title: form.title,
        address: `${path}?${new URLSearchParams(Object.entries(filling.values).filter(([, value]) => value !== ""))}`,
        regions: { main: <PageLayout title={form.title} width="narrow">{view()}</PageLayout> },
        announcement: filling.problem,
      };
    },
  };
}
