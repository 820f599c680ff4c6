/** Lines, one at a time: a file may have more of them than an array can hold. */
import { malformed, MAX_VALUES } from "../record.ts";

/** A part of a text that begins at the start of a line. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** The number of its first line, from 1. */
  readonly number: number;
}

export interface Line extends Span {
  /** Without the space around it. */
  readonly text: string;
}

export function checkLineCount(text: string): void {
  for (const end of text.length > MAX_VALUES ? "\n\r" : "") {
    for (let count = 1, index = text.indexOf(end); index >= 0; count++, index = text.indexOf(end, index + 1)) {
      if (count > MAX_VALUES) throw malformed("It has over ten million lines, the limit for five million nodes.");
    }
  }
}

/** The lines that are not blank. */
export function* linesOf(text: string, span: Span = { start: 0, end: text.length, number: 1 }): Generator<Line> {
  for (let { start, number } = span; start < span.end; start++, number++) {
    if (text.charCodeAt(start) === 10) continue;
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end).trim();
    if (line !== "") yield { text: line, start, end, number };
    start = end;
  }
}

const HEAD_LINES = 200;

/** Enough of a text to tell its format by. */
export function headOf(text: string): Line[] {
  return linesOf(text).take(HEAD_LINES).toArray();
}
