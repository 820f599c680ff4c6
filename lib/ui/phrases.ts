/** What games, reviews, puzzles and commands all say about Gomoku. */
import type { Color } from "../gomoku/board.ts";
import type { Settings } from "../gomoku/settings.ts";
import { A_POINT } from "../gomoku/wording.ts";
import { capitalized, describeMisreading, plural } from "../text.ts";

/** The stones, where they are written as letters. */
export const STONE_LETTERS = { black: "X", white: "O", empty: "." } as const;

/** The head of the panel beside a board. */
export interface Heading {
  readonly title: string;
  readonly board: string;
  readonly rules: string;
}

export function headingOf(title: string, { rows, columns, win, rules }: Settings): Heading {
  return { title, board: `${rows}x${columns}, ${win} in a row`, rules: `${rules} rules` };
}

export function colorAndLetter(color: Color): string {
  return `${capitalized(color)} (${STONE_LETTERS[color]})`;
}

/** A win in so many plies takes the winner this many moves. */
export function movesToWin(plies: number): string {
  return plural(Math.ceil(Math.abs(plies) / 2), "move");
}

/** Only for a proof. Negative plies are a loss. */
export function describeForced(plies: number): string {
  return `forced ${plies < 0 ? "loss" : "win"} in ${movesToWin(plies)}`;
}

export function describeTurn(color: Color): string {
  return `${capitalized(color)} to move.`;
}

/** `others` are the words that may be typed instead. */
export function askForPoint(others: string): string {
  return `Type ${A_POINT}, or ${others}.`;
}

export function describeNotAMove(typed: string): string {
  return `${describeMisreading(typed, "a move")} ${askForPoint("help")}`;
}
