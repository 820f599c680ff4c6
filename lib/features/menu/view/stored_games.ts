/** A stored game as a card: who played, how it stands, and a small picture. */
import { stonesOf } from "../../../gomoku/game.ts";
import { type Thumbnail, thumbnailOf } from "../../../ui/board.ts";
import { describeTurn } from "../../../ui/phrases.ts";
import { describeDue } from "../../game/view/opening.ts";
import { describeEnd } from "../../game/view/phrases.ts";
import { gameTitle } from "../../game/view/screen.ts";
import type { SavedGame } from "../../game_store.ts";
import { describeSavedGame } from "./menu.ts";

export const HOME_SUMMARY = "Five in a row, and five dice. Learn, play and study.";

export interface GameCard {
  readonly title: string;
  readonly notes: readonly string[];
  /** A dice game has none. */
  readonly thumbnail?: Thumbnail;
}

export function gameCard(saved: SavedGame): GameCard {
  if (saved.kind !== "gomoku") return { title: describeSavedGame(saved), notes: [] };
  const { game } = saved.state.cursor;
  return {
    title: gameTitle(saved.state),
    notes: [describeSavedGame(saved), describeEnd(saved.state) ?? describeDue(saved.state) ?? describeTurn(game.turn)],
    thumbnail: thumbnailOf(game.settings, stonesOf(game)),
  };
}
