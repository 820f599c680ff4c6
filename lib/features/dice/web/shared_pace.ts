import type { DiceSession } from "../model/session.ts";
import { DicePace } from "../model/pace.ts";
import type { Tab } from "../../../ui/web/screen.ts";

/** As long as the tumble in dice.css. It also outlasts a double click, whose second half then only settles the dice. */
const FALL_MS = 500;

export interface SharedPace {
  readonly pace: DicePace;
  /** Draws every tab again, after a change that the session does not hear of. */
  redraw(): void;
}

const tables = new WeakMap<DiceSession, SharedPace & { readonly tabs: Set<Tab> }>();

/** A game has one pace, so that every tab sees the same dice fall and a bot plays no faster for being watched twice. */
export function joinPace(tab: Tab, session: DiceSession): SharedPace {
  const table = tables.get(session) ?? begin(tab, session);
  table.tabs.add(tab);
  tab.onClose(() => {
    table.tabs.delete(tab);
    // The timer may have been this tab's.
    if (table.tabs.size > 0) return table.pace.schedule();
    table.pace.stop();
    tables.delete(session);
  });
  return table;
}

function begin(first: Tab, session: DiceSession): SharedPace & { readonly tabs: Set<Tab> } {
  const tabs = new Set([first]);
  const redraw = (): void => tabs.forEach((tab) => tab.invalidate());
  const after = (ms: number, work: () => void): () => void => {
    const [keeper] = tabs;
    return keeper.after(ms, () => {
      work();
      redraw();
    });
  };
  const table = { tabs, redraw, pace: new DicePace({ after }, session, FALL_MS) };
  tables.set(session, table);
  return table;
}
