/** The XML of a renju.net database, as a stream of rows. */
import { SaxesParser } from "npm:saxes@6.0.0";
import { formatNumber, printable } from "../../text.ts";
import type { TextPiece } from "../text/decode_charset.ts";
import { malformed } from "../record.ts";

/** An element of one of the database's tables, such as a player or a game. */
export interface Row {
  readonly kind: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** The text of each element inside it. */
  readonly texts: Map<string, string>;
  readonly line: number;
  /** About how far into the file it is, from 0 to 1. */
  readonly share: number;
}

const MOST_ELEMENTS = 5_000_000;
const MOST_DEPTH = 32;
/** `<database>`, a table, a row. */
const ROW_DEPTH = 3;
/** Faults that cannot hide a game. An entity that the file defines for itself stays as it is written. */
const HARMLESS = /undefined entity|disallowed character\.|XML declaration must be at the start/;

// deno-lint-ignore no-control-regex -- old editors end a file with Ctrl-Z, and some pad it with NULs.
const PADDING = /[\ufeff\u200b\x1a\0]+/g;

/** Yields every row that comes before a fault, and then throws that as a `Failure`. */
export function* rowsOf(pieces: Iterable<TextPiece>): Generator<Row> {
  const parser = new SaxesParser();
  const open: string[] = [];
  const complete: Row[] = [];
  let row: Row | undefined;
  let [elements, share] = [0, 0];
  const addText = (piece: string): void => {
    const field = open[ROW_DEPTH];
    if (row && field) row.texts.set(field, (row.texts.get(field) ?? "") + piece);
  };
  parser.on("opentag", ({ name, attributes }) => {
    const { line } = parser;
    if (++elements > MOST_ELEMENTS) throw malformed(`It has over ${formatNumber(MOST_ELEMENTS)} elements.`);
    if (open.push(name) > MOST_DEPTH) throw malformed(`Elements are nested over ${MOST_DEPTH} deep.`, line);
    if (open.length !== ROW_DEPTH) return;
    row = { kind: name, attributes, texts: new Map(), line, share };
  });
  parser.on("closetag", () => {
    if (open.length === ROW_DEPTH) complete.push(row!);
    open.pop();
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", ({ message }) => {
    if (HARMLESS.test(message)) return;
    const fault = printable(message.replace(/^\d+:\d+: |\.$/g, "").slice(0, 80));
    throw malformed(`The XML is damaged or cut short (${fault}), so it is read no further.`, parser.line);
  });
  try {
    for (const piece of pieces) {
      share = piece.share;
      parser.write(piece.text.replace(PADDING, ""));
      yield* complete.splice(0);
    }
    parser.close();
  } catch (error) {
    yield* complete;
    throw error;
  }
}
