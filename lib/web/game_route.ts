import { DiceScreen } from "./anitroc/game_screen.tsx";
import { SeatScreen } from "./friend/seat_screen.tsx";
import { isBetweenTwoHumans, withShareOffer } from "./friend/share_offer.tsx";
import { GomokuScreen } from "./gomoku/game_screen.tsx";
import type { Place, Screen, Tab } from "./screen.ts";

/** The screen for a stored game of either kind. */
export function gameRoute(tab: Tab, { parts: { id } }: Place): Screen | undefined {
  const game = tab.games.join(id, tab);
  if (!game) return undefined;
  const invitation = isBetweenTwoHumans(game) && tab.invitations?.of(id);
  if (invitation) return new SeatScreen(tab, game, { id, actor: invitation.owner, invitation });
  return withShareOffer(
    tab,
    game,
    (card) =>
      game.kind === "gomoku"
        ? new GomokuScreen(tab, game, { extra: card })
        : new DiceScreen(tab, game.session, { aside: card }),
  );
}
