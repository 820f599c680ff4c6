import { classes } from "../../../ui/web/components/controls.tsx";
import { Menu, Status } from "../../../ui/web/components/layout.tsx";
import { React } from "../../../ui/web/preact.ts";
import type { Screen, Tab } from "../../../ui/web/screen.ts";
import { takingRecords } from "../../files/web/receive.ts";
import { FRIEND_SUMMARY, FRIEND_TITLE } from "../../friend/view/phrases.ts";
import { FRIEND_ADDRESS } from "../../friend/web/routes.tsx";
import { gamesInPlay, isNewPlayer } from "../../game_store.ts";
import { BANNER, MENU_TITLE, type MenuItem, menuItems, TUTORIAL_OFFER } from "../view/menu.ts";
import { HOME_NOTES, HOME_SUMMARY, type Thumbnail } from "../view/stored_games.ts";
import { GameLink, SmallBoard } from "./game_cards.tsx";

/** A tab is not quit, and the game to continue has a card of its own. */
const ADDRESSES: Readonly<Record<MenuItem["id"], string | null>> = {
  continue: null,
  gomoku: "/gomoku",
  tutorial: "/tutorial",
  puzzles: "/puzzles",
  study: "/study",
  collection: "/games",
  file: "/open",
  solo: "/dice/solo",
  endless: "/dice/endless",
  duel: "/dice/duel",
  watch: "/dice/watch",
  unfinished: "/unfinished",
  finished: "/finished",
  scores: "/scores",
  quit: null,
};

const NAME_IN_STONES: Thumbnail = {
  rows: BANNER.length,
  columns: BANNER[0].length,
  stones: BANNER.flatMap((line, y) =>
    [...line].flatMap((letter, x) => letter === "." ? [] : [{ x, y, color: letter === "X" ? "black" : "white" }])
  ),
};

export function homeScreen(tab: Tab): Screen {
  const { store } = tab.services;
  const inPlay = gamesInPlay(store);
  const isNew = isNewPlayer(store);
  const items = menuItems(inPlay);
  const entries = items.flatMap((item) =>
    ADDRESSES[item.id] ? [{ ...item, note: item.note || HOME_NOTES[item.id], address: ADDRESSES[item.id]! }] : []
  );
  const friend = { label: FRIEND_TITLE, note: FRIEND_SUMMARY, address: FRIEND_ADDRESS, group: entries.at(-1)!.group };
  const main = (
    <div class={classes("page home", isNew && "newcomer")}>
      <header class="banner">
        <h1 class="unseen">{MENU_TITLE}</h1>
        <SmallBoard board={NAME_IN_STONES} />
        <p class="muted">{HOME_SUMMARY}</p>
      </header>
      {isNew && <Status message={TUTORIAL_OFFER} />}
      {inPlay.latest && <GameLink game={inPlay.latest} action={items[0].label} />}
      {Array.from(
        Map.groupBy([...entries, friend], ({ group }) => group),
        ([group, entries]) => (
          <section key={group} class={`stack ${group?.toLowerCase()}-menu`}>
            <h2>{group}</h2>
            <Menu entries={entries} tiles />
          </section>
        ),
      )}
    </div>
  );
  return takingRecords(tab, { view: () => ({ title: MENU_TITLE, regions: { main } }) });
}
