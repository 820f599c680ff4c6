/** Reports, and all that line mode says, as data. `lib/ui/line/layout.ts` sets them as text. */
import type { Dice } from "../anitroc/scoring.ts";
import type { Point } from "../gomoku/board.ts";
import type { BoardPicture } from "./board.ts";

export interface Table {
  readonly kind: "table";
  readonly rows: readonly (readonly string[])[];
  /** An `l` or an `r` for each column. */
  readonly alignments: string;
  /** It has so many columns that they must be set close. */
  readonly isDense?: boolean;
}

/** Values from left to right, with a line to compare them against. */
export interface Plot {
  readonly kind: "plot";
  readonly values: readonly number[];
  readonly baseline: number;
  readonly low: { readonly value: number; readonly label: string };
  readonly high: { readonly value: number; readonly label: string };
}

export interface Histogram {
  readonly kind: "histogram";
  readonly bars: readonly {
    readonly label: string;
    readonly share: string;
    readonly count: number;
    readonly note: string;
  }[];
}

/** A string is one line, and an empty one a gap. */
export type Block =
  | string
  | Table
  | Plot
  | Histogram
  /** Text to be broken into lines. */
  | { readonly kind: "paragraph"; readonly text: string }
  /** What belongs to the line before: a paragraph, and a last line that is not to be broken. */
  | { readonly kind: "detail"; readonly paragraph: string; readonly line: string }
  /** A large board is shown round `focus`, or else round the play. */
  | (
    & { readonly kind: "board"; readonly focus?: Point }
    & Pick<BoardPicture, "game" | "zone" | "offers" | "alarm" | "signs">
  )
  | { readonly kind: "dice"; readonly dice: Dice }
  /** A bar between two labels, of which the left one has `share`. */
  | { readonly kind: "balance"; readonly left: string; readonly share: number; readonly right: string };

export interface Page {
  readonly title: string;
  readonly blocks: readonly Block[];
}

/** The pips of each face of a die, in three rows of three. */
export const PIPS = ["    o    ", "o       o", "o   o   o", "o o   o o", "o o o o o", "o oo oo o"];

export function table(rows: Table["rows"], alignments: string): Table {
  return { kind: "table", rows, alignments };
}

export function plot(
  values: readonly number[],
  { low, high, baseline }: { low: number; high: number; baseline: number },
  label: (value: number) => string,
): Plot {
  const [bottom, top] = [low, high].map((value) => ({ value, label: label(value) }));
  return { kind: "plot", values, baseline, low: bottom, high: top };
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly note: string;
}

export interface ChoiceList {
  readonly title: string;
  readonly note?: string;
  readonly choices: readonly Choice[];
}

const CHOICES_SHOWN = 10;

/** The first few, numbered. */
export function choiceTable(choices: readonly Choice[]): Block {
  return table(choices.slice(0, CHOICES_SHOWN).map(({ label, note }, index) => [`${index + 1}.`, label, note]), "rll");
}
