import { DiceScreen } from "./anitroc/game_screen.tsx";
import { takingRecords } from "./files/receive.ts";
import { SeatScreen } from "./friend/seat_screen.tsx";
import { isBetweenTwoHumans, withShareOffer } from "./friend/share_offer.tsx";
import { GomokuScreen } from "./gomoku/game_screen.tsx";
import type { LiveGame } from "./live_games.ts";
import type { Place, Screen, Tab } from "./screen.ts";

/** The screen for a stored game of either kind. */
export function gameRoute(tab: Tab, { parts: { id } }: Place): Screen | undefined {
  const game = tab.games.join(id, tab);
  // A record opens on the analysis board, which is help: `peek` refuses while a game with a friend goes on.
  return game && takingRecords(tab, screenOf(tab, game), () => tab.games.peek(id));
}

function screenOf(tab: Tab, game: LiveGame): Screen {
  const { id } = game;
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
