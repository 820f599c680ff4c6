import { isWatched } from "../../play/actor.ts";
import type { DicePlay } from "../../play/anitroc/game.ts";
import type { Tab } from "../screen.ts";

/** A game that is only watched is not stored: its seed is all that it takes to see it again. */
export function addressOfNewDice(tab: Tab, state: DicePlay): string {
  return isWatched(state.seats) ? `/dice/watch?seed=${state.game.seed}` : tab.games.begin({ kind: "anitroc", state });
}
