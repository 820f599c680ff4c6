/** All that the page says by itself comes from the server, in the shell. */
import type { Point } from "../../../gomoku/board.ts";
import type { PAGE_WORDS } from "../words.ts";

const WORDS: typeof PAGE_WORDS = JSON.parse(document.body.dataset.words!);
export const COLUMN_NAMES = document.body.dataset.columns!.split(" ");

export function say(name: keyof typeof WORDS, values: Readonly<Record<string, string | number>> = {}): string {
  return WORDS[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

export function nameOf({ row, column }: Point): string {
  return COLUMN_NAMES[column] + (row + 1);
}

export function pointNamed(text: string): Point | undefined {
  const [, letters, digits] = /^\s*(\D+?)\s*(\d+)\s*$/.exec(text.toLowerCase()) ?? [];
  return letters ? { row: Number(digits) - 1, column: COLUMN_NAMES.indexOf(letters) } : undefined;
}
