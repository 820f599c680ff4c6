/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
/** The ways to start a game of dice. */
import { MAX_SEED } from "../../random.ts";
import { startSolo } from "../../play/anitroc/game.ts";
import { diceSession } from "../../play/anitroc/game_session.ts";
import { DUEL_FORM } from "../../present/anitroc/form.ts";
import { FormView, valuesFrom } from "../components/form.tsx";
import { PageLayout } from "../components/layout.tsx";
import type { Place, Route, Screen, Tab } from "../screen.ts";
import type { Input } from "../wire.ts";
import { addressOfNewDice } from "./addresses.ts";
import { DiceScreen } from "./game_screen.tsx";

/** Null rounds make it endless. */
export function soloRoute(rounds?: number | null): Route {
  return (tab) => {
    const state = startSolo("human", tab.services.host.randomSeed(), rounds);
    return void tab.go(addressOfNewDice(tab, state), { replaces: true });
  };
}

export function watchRoute(tab: Tab, { query }: Place): Screen | undefined {
  const seed = query.get("seed");
  if (seed === null) {
    return void tab.go(addressOfNewDice(tab, startSolo("optimal", tab.services.host.randomSeed())), { replaces: true });
  }
  if (!/^\d+$/.test(seed) || Number(seed) > MAX_SEED) return undefined;
  const session = diceSession(tab.services, startSolo("optimal", Number(seed)));
  tab.watch(session);
  tab.onClose(() => session.close());
  return new DiceScreen(tab, session);
}

export function duelRoute(tab: Tab): Screen {
  let values = DUEL_FORM.defaults;
  const change = ({ fields = {} }: Input): void => void (values = valuesFrom(DUEL_FORM, fields, values));
  const start = (input: Input): void => {
    change(input);
    if (!DUEL_FORM.problem(values)) tab.go(tab.games.begin(DUEL_FORM.start(values, tab.services.host.randomSeed())));
  };
  return {
    commands: { change, start },
    view() {
      const main = (
        <PageLayout title={DUEL_FORM.title} width="narrow">
          <FormView form={DUEL_FORM} values={values} start="start" change="change" />
        </PageLayout>
      );
      return { title: DUEL_FORM.title, regions: { main } };
    },
  };
}
