/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
import { latestResults } from "../../play/gomoku/game_level.ts";
import {
  LONGEST_TEXT,
  textFields,
  typedGomokuForm,
  type TypedValues,
  withUsualBoard,
} from "../../present/web/gomoku_form.ts";
import { FormView, valuesFrom } from "../components/form.tsx";
import { PageLayout } from "../components/layout.tsx";
import type { Place, Screen, Tab } from "../screen.ts";
import type { Input } from "../wire.ts";

export const NEW_GAME_ADDRESS = "/gomoku";

/** What has been chosen is kept in the address, so that a reload keeps it and a bookmark repeats it. */
export function newGameScreen(tab: Tab, { query }: Place): Screen {
  const form = typedGomokuForm(latestResults(tab.services.store));
  const read = (fields: Input["fields"] = {}, old: TypedValues): TypedValues => {
    const text = (name: "time" | "first" | "second"): string =>
      (fields[name] ?? old[name]).slice(0, LONGEST_TEXT).toWellFormed();
    return { ...valuesFrom(form, fields, old), time: text("time"), first: text("first"), second: text("second") };
  };
  let values = read(Object.fromEntries(query), form.defaults);
  let field: keyof TypedValues | undefined;
  return {
    commands: {
      change({ fields, value }) {
        values = withUsualBoard(read(fields, values), values);
        field = value as keyof TypedValues;
      },
      start({ fields }) {
        values = read(fields, values);
        if (form.problem(values)) return;
        tab.go(tab.games.begin(form.start(values, tab.services.host.randomSeed())), { replaces: true });
      },
    },
    view() {
      const changed = Object.entries(values).filter(([name, value]) =>
        value !== form.defaults[name as keyof TypedValues]
      );
      const main = (
        <PageLayout title={form.title} width="narrow">
          <FormView form={form} values={values} field={field} start="start" change="change">
            {textFields(values).map(({ name, label, placeholder }) => (
              <label key={name} id={`field-${name}`} class="field">
                <span>{label}</span>
                <input
                  type="text"
                  name={name}
                  value={values[name]}
                  placeholder={placeholder}
                  maxlength={LONGEST_TEXT}
                  autocomplete="off"
                />
              </label>
            ))}
          </FormView>
        </PageLayout>
      );
      return {
        title: form.title,
        address: NEW_GAME_ADDRESS + (changed.length > 0 ? `?${new URLSearchParams(changed)}` : ""),
        regions: { main },
        announcement: form.problem(values),
      };
    },
  };
}
