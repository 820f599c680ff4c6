/** Text in a terminal's columns, where a Chinese, Japanese or Korean character takes two. */
import { eastAsianWidth } from "npm:get-east-asian-width@1.4.0";

export function isPrintableAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** A combining mark has no column of its own. */
export function characterWidth(character: string): number {
  return /\p{M}/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0)!);
}

export function textWidth(text: string): number {
  if (isPrintableAscii(text)) return text.length;
  return [...text.normalize()].reduce((sum, character) => sum + characterWidth(character), 0);
}

/** Lines of aligned columns. `alignments` has an `l` or an `r` for each. */
export function aligned(rows: readonly (readonly string[])[], alignments: string, gap = "  "): string[] {
  const widths = [...alignments].map((_, column) => Math.max(...rows.map((row) => textWidth(row[column] ?? ""))));
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - textWidth(cell));
    return alignments[column] === "r" ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join(gap).trimEnd());
}

function wordsOf(text: string): string[] {
  return [...`${text} `.matchAll(/((?:\d (?=\d(?:[.,;:)]* ))){0,4}[^ ]*) /g)].map(([, word]) => word);
}

/** Breaks text at spaces into lines of at most so many columns. Up to five lone digits, such as dice, stay together. */
export function wrapped(text: string, width: number): string[] {
  const lines = [""];
  for (const word of wordsOf(text)) {
    const line = lines[lines.length - 1];
    if (line !== "" && textWidth(line) + 1 + textWidth(word) > width) lines.push(word);
    else lines[lines.length - 1] = line === "" ? word : `${line} ${word}`;
  }
  return lines;
}
