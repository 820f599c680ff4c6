import type { Thumbnail } from "../../../ui/board.ts";
import { SmallBoard } from "../../../ui/web/components/blocks.tsx";
import { classes } from "../../../ui/web/components/controls.tsx";
import { Menu, Status } from "../../../ui/web/components/layout.tsx";
import { React } from "../../../ui/web/preact.ts";
import type { Screen, Tab } from "../../../ui/web/screen.ts";
import { BACKUP_TITLE, MAY_BE_CLEARED } from "../../backup/view.ts";
import { takingRecords } from "../../files/web/receive.ts";
import { FRIEND_SUMMARY, FRIEND_TITLE } from "../../friend/view/phrases.ts";
import { FRIEND_ADDRESS } from "../../friend/web/routes.tsx";
import { gameInPlay, isNewPlayer } from "../../game_store.ts";
import { BANNER, MENU_TITLE, type MenuItem, menuItems, TUTORIAL_OFFER } from "../view/menu.ts";
import { HOME_SUMMARY } from "../view/stored_games.ts";
import { GameLink } from "./game_cards.tsx";

/** A tab is not quit, and the game to continue has a card of its own. */
const ADDRESSES: Readonly<Record<MenuItem["id"], string | null>> = {
  continue: null,
  gomoku: "/gomoku",
  tutorial: "/tutorial",
  puzzles: "/puzzles",
  report: "/report",
  studies: "/study",
  book: "/book",
  games: "/games",
  file: "/open",
  dice: "/dice",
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
  const latest = gameInPlay(store);
  const isNew = isNewPlayer(store);
  const items = menuItems(latest);
  const entries = items.flatMap((item) => ADDRESSES[item.id] ? [{ ...item, address: ADDRESSES[item.id]! }] : []);
  const friend = { label: FRIEND_TITLE, note: FRIEND_SUMMARY, address: FRIEND_ADDRESS, group: "PLAY" };
  const backup = {
    label: BACKUP_TITLE,
    note: "save everything to a file, or add one",
    address: "/backup",
    group: "KEPT",
  };
  const main = (
    <div class={classes("page home", isNew && "newcomer")}>
      <header class="banner">
        <h1 class="unseen">{MENU_TITLE}</h1>
        <SmallBoard board={NAME_IN_STONES} />
        <p class="muted">{HOME_SUMMARY}</p>
      </header>
      {isNew && <Status message={TUTORIAL_OFFER} />}
      {latest && <GameLink game={latest} action={items[0].label} />}
      {Array.from(
        Map.groupBy([...entries, friend, backup], ({ group }) => group),
        ([group, entries]) => (
          <section key={group} class={`stack ${group?.toLowerCase()}-menu`}>
            <h2>{group}</h2>
            <Menu entries={entries} tiles />
          </section>
        ),
      )}
      {tab.browser?.keepsData === false && !isNew && <p class="muted">{MAY_BE_CLEARED}</p>}
    </div>
  );
  return takingRecords(tab, { view: () => ({ title: MENU_TITLE, regions: { main } }) });
}
