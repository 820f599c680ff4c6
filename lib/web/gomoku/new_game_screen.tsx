/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { SavedGame } from "../../play/game_store.ts";
import { latestResults } from "../../play/gomoku/game_level.ts";
import type { Form } from "../../present/form.ts";
import {
  LONGEST_TEXT,
  type TextField,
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

export interface GomokuFormOptions {
  readonly address: string;
  readonly form: Form<TypedValues>;
  textFields(values: TypedValues): TextField[];
  /** Gives the game's address. */
  begin(saved: SavedGame, values: TypedValues): string;
}

export function newGameScreen(tab: Tab, place: Place): Screen {
  const form = typedGomokuForm(latestResults(tab.services.store));
  const begin = (saved: SavedGame): string => tab.games.begin(saved);
  return gomokuFormScreen(tab, place, { address: NEW_GAME_ADDRESS, form, textFields, begin });
}

/** What has been chosen is kept in the address, so that a reload keeps it and a bookmark repeats it. */
export function gomokuFormScreen(tab: Tab, { query }: Place, options: GomokuFormOptions): Screen {
  const { address, form, textFields, begin } = options;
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
        tab.go(begin(form.start(values, tab.services.host.randomSeed()), values), { replaces: true });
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
        address: address + (changed.length > 0 ? `?${new URLSearchParams(changed)}` : ""),
        regions: { main },
        announcement: form.problem(values),
      };
    },
  };
}
