/** The ways into a game between devices. */
import type { Player } from "../../../session/actor.ts";
import { remembering } from "../../../session/form.ts";
import { Card, Menu, PageLayout } from "../../../ui/web/components/layout.tsx";
import { formScreen } from "../../../ui/web/form.tsx";
import { React } from "../../../ui/web/preact.ts";
import type { Place, Screen, Tab } from "../../../ui/web/screen.ts";
import { addressOfGame } from "../../game/model/live_games.ts";
import { joinGame } from "../../game/web.tsx";
import type { SavedGame } from "../../game_store.ts";
import { FRIEND_DUEL_FORM, friendGomokuForm, ownSeat } from "../view/forms.ts";
import { FRIEND_ABOUT, FRIEND_GAMES, FRIEND_TITLE, NOT_ONLINE } from "../view/phrases.ts";
import { SeatScreen } from "./seat_screen.tsx";
import { isBetweenTwoHumans } from "./share_offer.tsx";

export const FRIEND_ADDRESS = "/friend";

export function friendRoute({ invitations, browser }: Tab): Screen {
  const entries = Object.entries(FRIEND_GAMES).map(([name, game]) => ({
    ...game,
    address: `${FRIEND_ADDRESS}/${name}`,
  }));
  const main = (
    <PageLayout title={FRIEND_TITLE} subtitle={FRIEND_ABOUT} width="narrow">
      {invitations ? <Menu entries={entries} /> : (
        <Card>
          <div class="stack">
            <p>{browser ? NOT_ONLINE.needsServer : NOT_ONLINE.text}</p>
            <pre>{NOT_ONLINE.command}</pre>
            <p class="muted">{browser ? NOT_ONLINE.instead : NOT_ONLINE.aside}</p>
          </div>
        </Card>
      )}
    </PageLayout>
  );
  return { view: () => ({ title: FRIEND_TITLE, regions: { main } }) };
}

function beginShared({ games, invitations }: Tab, saved: SavedGame, owner: Player): string {
  const id = games.store(saved);
  invitations!.issue(id, owner);
  return addressOfGame({ id });
}

export function friendGomokuRoute(tab: Tab): Screen {
  if (!tab.invitations) return friendRoute(tab);
  return formScreen(
    tab,
    remembering(friendGomokuForm(), tab.services.store),
    (saved, values) => beginShared(tab, saved, ownSeat(values)),
  );
}

export function friendDuelRoute(tab: Tab): Screen {
  return tab.invitations
    ? formScreen(tab, remembering(FRIEND_DUEL_FORM, tab.services.store), (saved) => beginShared(tab, saved, 0))
    : friendRoute(tab);
}

/** Where a link leads. */
export function joinRoute(tab: Tab, { parts }: Place): Screen | undefined {
  const admission = tab.invitations?.admit(parts.code);
  const game = admission && joinGame(tab, admission.id);
  // In the terminal the owner may have handed a seat to the bot.
  return game && isBetweenTwoHumans(game) ? new SeatScreen(tab, game, admission) : undefined;
}
