import { Button } from "../../../ui/web/components/controls.tsx";
import { type ComponentChildren, React } from "../../../ui/web/preact.ts";
import type { Screen, Tab } from "../../../ui/web/screen.ts";
import { DiceScreen } from "../../dice/web/screen.tsx";
import { GameController } from "../../game/commands.ts";
import { type LiveGame, savedOf } from "../../game/model/live_games.ts";
import { GomokuScreen } from "../../game/web.tsx";
import { isFinished } from "../../game_store.ts";
import { FRIEND_LABELS, sideName } from "../view/phrases.ts";
import { SeatScreen } from "./seat_screen.tsx";

export function isBetweenTwoHumans({ session: { state: { seats } } }: LiveGame): boolean {
  return seats.length === 2 && seats.every((seat) => seat === "human");
}

/** The screen of a game that two people play at one device, with a card that offers to share it. */
function withShareOffer(tab: Tab, game: LiveGame, open: (card: () => ComponentChildren) => Screen): Screen {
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

/** The owner's screen of a game of either kind, be it shared or not. */
export function ownersScreen(tab: Tab, game: LiveGame): Screen {
  const { id } = game;
  const invitation = isBetweenTwoHumans(game) && tab.invitations?.of(id);
  if (invitation) return new SeatScreen(tab, game, { id, actor: invitation.owner, invitation });
  return withShareOffer(
    tab,
    game,
    (card) =>
      game.kind === "gomoku"
        ? new GomokuScreen(tab, (port) => new GameController(port, game.session), { extra: card })
        : new DiceScreen(tab, game.session, { aside: card }),
  );
}
