/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
/** The ways to start a game of dice. */
import { startSolo } from "../../play/anitroc/game.ts";
import type { SavedGame } from "../../play/game_store.ts";
import { DUEL_FORM } from "../../present/anitroc/form.ts";
import { FormView, valuesFrom } from "../components/form.tsx";
import { PageLayout } from "../components/layout.tsx";
import type { Route, Screen, Tab } from "../screen.ts";
import type { Input } from "../wire.ts";
import { addressOfNewDice } from "./addresses.ts";

/** Null rounds make it endless. */
export function soloRoute(rounds?: number | null): Route {
  return (tab) => {
    const state = startSolo("human", tab.services.host.randomSeed(), rounds);
    return void tab.go(addressOfNewDice(tab, state), { replaces: true });
  };
}

export function duelRoute(tab: Tab): Screen {
  return duelScreen(tab, DUEL_FORM, (saved) => tab.games.begin(saved));
}

/** `begin` gives the game's address. */
export function duelScreen(tab: Tab, form: typeof DUEL_FORM, begin: (saved: SavedGame) => string): Screen {
  let values = form.defaults;
  const change = ({ fields = {} }: Input): void => void (values = valuesFrom(form, fields, values));
  const start = (input: Input): void => {
    change(input);
    if (!form.problem(values)) tab.go(begin(form.start(values, tab.services.host.randomSeed())));
  };
  return {
    commands: { change, start },
    view() {
      const main = (
        <PageLayout title={form.title} width="narrow">
          <FormView form={form} values={values} start="start" change="change" />
        </PageLayout>
      );
      return { title: form.title, regions: { main } };
    },
  };
}
