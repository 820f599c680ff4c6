import { DiceScreen } from "./anitroc/game_screen.tsx";
import { GomokuScreen } from "./gomoku/game_screen.tsx";
import type { Place, Screen, Tab } from "./screen.ts";

/** The screen for a stored game of either kind. */
export function gameRoute(tab: Tab, { parts }: Place): Screen | undefined {
  const game = tab.games.join(parts.id, tab);
  if (game?.kind === "gomoku") return new GomokuScreen(tab, game);

  if (game?.kind === "anitroc") return new DiceScreen(tab, game.session);
}
