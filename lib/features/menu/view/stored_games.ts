/** A stored game as a card: who played, how it stands, and a small picture. */
import type { Color } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import type { SavedGame } from "../../game_store.ts";
import { describeEnd } from "../../game/view/phrases.ts";
import { gameTitle } from "../../game/view/screen.ts";
import { describeTurn } from "../../../ui/phrases.ts";
import { describeSavedGame } from "./menu.ts";

/** For the menu's items that have no note of their own, since a tile has room for one. */
export const HOME_NOTES: Readonly<Record<string, string>> = {
  unfinished: "take one up again",
  finished: "look back at how they went",
  scores: "your results and best games",
};

export const HOME_SUMMARY = "Five in a row, and five dice. Learn, play and study.";

/** The lines of a picture of a board, each way. */
const MOST_LINES = 11;

/** The part of a board round the last move. `x` and `y` count from its top left corner. */
export interface Thumbnail {
  readonly rows: number;
  readonly columns: number;
  readonly stones: readonly { readonly x: number; readonly y: number; readonly color: Color }[];
}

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
    notes: [describeSavedGame(saved), describeEnd(saved.state) ?? describeTurn(game.turn)],
    thumbnail: thumbnailOf(game),
  };
}

export function thumbnailOf({ board, moves, setup, settings }: Game): Thumbnail {
  const middle = moves.at(-1) ?? setup.at(-1) ?? { row: 0, column: 0 };
  const [rows, columns] = [settings.rows, settings.columns].map((count) => Math.min(count, MOST_LINES));
  const firstOf = (line: number, shown: number, count: number): number =>
    Math.max(0, Math.min(count - shown, line - (shown >> 1)));
  const top = firstOf(middle.row, rows, settings.rows) + rows - 1;
  const left = firstOf(middle.column, columns, settings.columns);
  const stones = Array.from({ length: rows * columns }).flatMap((_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const color = board[top - y][left + x];
    return color === "empty" ? [] : [{ x, y, color }];
  });
  return { rows, columns, stones };
}
