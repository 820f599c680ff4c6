/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { ComponentChildren } from "npm:preact@10.29.6";
import { isFinished } from "../../play/game_store.ts";
import { FRIEND_LABELS, sideName } from "../../present/web/friend.ts";
import { Button } from "../components/controls.tsx";
import { type LiveGame, savedOf } from "../live_games.ts";
import type { Screen, Tab } from "../screen.ts";

export function isBetweenTwoHumans({ session: { state: { seats } } }: LiveGame): boolean {
  return seats.length === 2 && seats.every((seat) => seat === "human");
}

/** The screen of a game that two people play at one device, with a card that offers to share it. */
export function withShareOffer(tab: Tab, game: LiveGame, open: (card: () => ComponentChildren) => Screen): Screen {
  const { invitations } = tab;
  const isOffered = (): boolean => invitations !== undefined && isBetweenTwoHumans(game) && !isFinished(savedOf(game));
  const screen = open(() =>
    isOffered() && (
      <section class="card company offer">
        <p>{FRIEND_LABELS.invite}</p>
        <div class="buttons">
          {[0, 1].map((friend) => (
            <Button key={friend} command="invite" value={friend}>{sideName(savedOf(game), friend)}</Button>
          ))}
        </div>
      </section>
    )
  );
  return {
    view: () => screen.view(),
    position: () => screen.position!(),
    moves: screen.moves,
    commands: {
      ...screen.commands,
      invite({ value }): void {
        if (!isOffered()) return;
        invitations!.issue(game.id, value === "0" ? 1 : 0);
        tab.games.reopen(game.id);
      },
    },
    close: (isLeft) => screen.close?.(isLeft),
  };
}
