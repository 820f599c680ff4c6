/** renju.net's database of tournament games. */
import { Failure } from "../../failure.ts";
import { COLORS } from "../../gomoku/board.ts";
import type { Outcome } from "../../gomoku/game.ts";
import type { Property } from "../../gomoku/history/tree.ts";
import { describeNotAPoint } from "../../gomoku/wording.ts";
import {
  type GameParser,
  malformed,
  NATIVE_NAMES,
  OPENING_FACTS,
  type ParsedRecord,
  type Reader,
  type Source,
} from "../record.ts";
import { decodeInPieces } from "../text/decode_charset.ts";
import { parseMoves } from "../text/move_list.ts";
import { type Row, rowsOf } from "./rows.ts";

const SIDE = 15;
/** Far more than it takes to fill the board. */
const LONGEST_MOVE_TEXT = 20_000;
/** UTF-16 is left out: a file in which this can be read without a byte-order mark is not in it. */
const DECLARED_CHARSET = /^\s*<\?xml\s[^>]{0,200}?encoding\s*=\s*["'](?!utf-?16|ucs|unicode)([\w-]+)/i;
const UNREAD_NOTE = { message: "Some of the game's text could not be read.", remedy: { code: "charset" } } as const;
const USED = ["name", "surname", "native_name", "start", "year", "rule"];
/** Under an opening rule one player places these, to even the game out. */
const OPENING_STONES = 3;
const LONGEST_ATTRIBUTE = 200;
/** By Black's points. */
const RESULTS: Readonly<Record<number, Outcome>> = { 1: "black", 0.5: "draw", 0: "white" };

type Attributes = Row["attributes"];

/** The tables that a game refers to, each by its rows' ids. */
type Tables = Readonly<Record<"player" | "tournament" | "rule", Map<string | undefined, Attributes>>>;

/** Every game may repeat a row's texts, so a long one would take time out of all proportion to the file. */
function usedOf(attributes: Attributes): Attributes {
  return Object.fromEntries(USED.map((name) => [name, attributes[name]?.slice(0, LONGEST_ATTRIBUTE)]));
}

function dateOf({ start = "", year = "" }: Attributes): string | undefined {
  // An unknown part of a date is written as zeros.
  return [start.replace(/(-00)+$/, ""), year].find((date) => /^[1-9]\d{3}/.test(date));
}

function parseGame({ attributes, texts, line, share }: Row, tables: Tables): ParsedRecord {
  const written = texts.get("move") ?? "";
  if (written.length > LONGEST_MOVE_TEXT) throw malformed("The game has more moves than the board has points.", line);
  const moves = parseMoves(written);
  if (typeof moves === "string") throw malformed(describeNotAPoint(moves), line);
  const tournament = tables.tournament.get(attributes.tournament) ?? {};
  const rule = tables.rule.get(attributes.rule) ?? tables.rule.get(tournament.rule);
  const nameOf = (id?: string): string => {
    const { name = "", surname = "" } = tables.player.get(id) ?? {};
    return `${name.trim()} ${surname.trim()}`;
  };
  const names = { black: nameOf(attributes.black), white: nameOf(attributes.white) };
  const isGomoku = /^\s*gomoku/i.test(rule?.name ?? "");
  const comment = texts.get("info")?.trim();
  const kept = [
    ...COLORS.map((color) => [NATIVE_NAMES[color], tables.player.get(attributes[color])?.native_name]),
    [OPENING_FACTS.rule, rule?.name],
    [OPENING_FACTS.swaps, attributes.swap],
    [OPENING_FACTS.fifths, attributes.alt],
  ];
  const properties = kept.flatMap(([name, value = ""]): Property[] =>
    /[^\s-]/.test(value) ? [[name!, value.slice(0, LONGEST_ATTRIBUTE).trim()]] : []
  );
  return {
    settings: { rows: SIDE, columns: SIDE, rules: isGomoku ? "standard" : "renju" },
    moves: moves.map((move) => Object.assign({ line }, move)),
    names,
    result: RESULTS[parseFloat(attributes.bresult?.replace(",", ".") ?? "")],
    event: tournament.name,
    date: dateOf(tournament),
    comment,
    properties,
    givenMoves: rule && !/classic|free/i.test(rule.name ?? "") ? OPENING_STONES : undefined,
    notes: [names.black, names.white, tournament.name, comment].some((text) => text?.includes("\ufffd"))
      ? [UNREAD_NOTE]
      : [],
    isOfflineOnly: true,
    share,
  };
}

function startOf({ bytes, encoding }: Source): string {
  return decodeInPieces(bytes, encoding).next().value?.text ?? "";
}

function enter(tables: Tables, { kind, attributes }: Row): void {
  if (Object.hasOwn(tables, kind) && attributes.id) tables[kind as keyof Tables].set(attributes.id, usedOf(attributes));
}

/** A fault is left for the reading of the games to meet. */
function enterAll(tables: Tables, rows: Iterable<Row>): void {
  try {
    for (const row of rows) enter(tables, row);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}

function* gamesIn(source: Source): Generator<GameParser> {
  const charset = source.encoding ?? DECLARED_CHARSET.exec(startOf(source))?.[1];
  const rows = (): Iterable<Row> => rowsOf(decodeInPieces(source.bytes, charset));
  const tables: Tables = { player: new Map(), tournament: new Map(), rule: new Map() };
  let hasGames = false;
  for (const row of rows()) {
    enter(tables, row);
    if (row.kind !== "game") continue;
    // renju.net puts the games last. Where they come before a table, the file is read twice.
    if (!hasGames && Object.values(tables).some(({ size }) => size === 0)) enterAll(tables, rows());
    hasGames = true;
    yield () => parseGame(row, tables);
  }
  if (!hasGames) throw malformed("This renju.net database holds no games.");
}

/** Whether the first element, after any declarations and comments, is `<database>`. */
function isDatabase(start: string): boolean {
  if (!/^\s*</.test(start)) return false;
  return /<([a-z][\w:.-]*)/i.exec(start.replace(/<!--[^]*?(-->|$)/g, ""))?.[1] === "database";
}

export const RIF_READER: Reader = {
  recognizes: (source) => isDatabase(startOf(source)),
  games: gamesIn,
};
