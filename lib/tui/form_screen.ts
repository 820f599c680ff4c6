import { type Field, type Form, formMessage, START_LABEL, stepped } from "../present/form.ts";
import type { App, Screen } from "./app.ts";
import { ListScreen, type Row } from "./list_screen.ts";
import { openGame } from "./open_game.ts";

/** A form that starts a game once nothing is wrong with it. */
export function formScreen<Values>(app: App, form: Form<Values>, open = openGame): Screen {
  let values = form.defaults;
  const rowOf = (field: Field<Values>): Row => ({
    label: field.label,
    value: field.show?.(values) ?? String(values[field.name]),
    change: (step) => values = stepped(values, field, step),
    type: "choices" in field ? undefined : (number) => values = { ...values, [field.name]: number },
  });
  const start = (): void => {
    if (!form.problem(values)) app.replace(() => open(app, form.start(values, app.services.host.randomSeed())));
  };
  return new ListScreen(app, {
    title: form.title,
    rows: () => [...form.fields.map(rowOf), { label: START_LABEL, open: start }],
    message: (row) => formMessage(form, values, form.fields[row]?.name),
  });
}
