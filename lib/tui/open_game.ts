import type { Autosave, SavedGame } from "../play/game_store.ts";
import { DiceScreen } from "./anitroc/game_screen.ts";
import type { App, Screen } from "./app.ts";
import { GomokuScreen } from "./gomoku/game_screen.ts";

/** The screen for a game of either kind. Without `autosave` it is a new one. */
export function openGame(app: App, { kind, state }: SavedGame, autosave?: Autosave): Screen {
  return kind === "gomoku" ? new GomokuScreen(app, state, autosave) : new DiceScreen(app, state, autosave);
}
