import { type Field, Filling, type Form, START_LABEL } from "../../session/form.ts";
import type { App } from "./app.ts";
import { ListScreen, type Row } from "./list_screen.ts";
import type { Screen } from "./screen.ts";

/** A form that is done once nothing is wrong with it. */
export function formScreen<Values, Result>(
  app: App,
  form: Form<Values, Result>,
  onDone: (result: Result) => unknown,
): Screen {
  const filling = new Filling(form);
  const rowOf = (field: Field<Values> & { label: string }): Row => {
    const type = (text: string): void => filling.read({ [field.name]: text });
    const value = field.show?.(filling.values) ?? String(filling.values[field.name]);
    return "placeholder" in field
      ? { label: field.label, value, placeholder: field.placeholder, type }
      : { label: field.label, value, change: (by) => filling.step(field, by), ..."least" in field && { type } };
  };
  const start = (): void => {
    const result = filling.start(app.services.host.randomSeed());
    if (result !== undefined) onDone(result);
  };
  return new ListScreen(app, {
    title: form.title,
    rows: () => [...filling.fields.map(rowOf), { label: form.verb ?? START_LABEL, open: start }],
    message: (row) => filling.message(filling.fields[row]?.name),
  });
}
