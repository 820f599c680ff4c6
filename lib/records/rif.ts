/** renju.net's database of tournament games. */
import type { Outcome } from "../gomoku/game.ts";
import { describeNotAPoint } from "../gomoku/wording.ts";
import { parseMoves } from "./move_list.ts";
import { type GameParser, malformed, type ParsedRecord, type Reader } from "./record.ts";
import { type Row, rowsOf } from "./rif_rows.ts";

const SIDE = 15;
/** Far more than it takes to fill the board. */
const LONGEST_MOVE_TEXT = 20_000;
/** The first element is looked for no further in than this. */
const LONGEST_PROLOGUE = 1 << 16;
/** By Black's points. */
const RESULTS: Readonly<Record<number, Outcome>> = { 1: "black", 0.5: "draw", 0: "white" };

type Attributes = Row["attributes"];

/** The tables that a game refers to, each by its rows' ids. */
type Tables = Readonly<Record<"player" | "tournament" | "rule", Map<string | undefined, Attributes>>>;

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
  return {
    settings: { rows: SIDE, columns: SIDE, rules: /^\s*gomoku/i.test(rule?.name ?? "") ? "standard" : "renju" },
    moves: moves.map((move) => Object.assign({ line }, move)),
    names: { black: nameOf(attributes.black), white: nameOf(attributes.white) },
    result: RESULTS[parseFloat(attributes.bresult?.replace(",", ".") ?? "")],
    event: tournament.name,
    date: dateOf(tournament),
    comment: texts.get("info")?.trim(),
    isOfflineOnly: true,
    share,
  };
}

function* gamesIn(text: string): Generator<GameParser> {
  const tables: Tables = { player: new Map(), tournament: new Map(), rule: new Map() };
  const parserOf = (row: Row): GameParser => () => parseGame(row, tables);
  // renju.net puts the games last. Where they come before a table, they wait for the end of the file.
  const waiting: Row[] = [];
  let hasGames = false;
  try {
    for (const row of rowsOf(text)) {
      const { kind, attributes } = row;
      if (Object.hasOwn(tables, kind) && attributes.id) tables[kind as keyof Tables].set(attributes.id, attributes);
      if (kind !== "game") continue;
      hasGames = true;
      if (waiting.length === 0 && Object.values(tables).every(({ size }) => size > 0)) yield parserOf(row);
      else waiting.push(row);
    }
  } catch (error) {
    yield* waiting.map(parserOf);
    throw error;
  }
  if (!hasGames) throw malformed("This renju.net database holds no games.");
  yield* waiting.map(parserOf);
}

/** Whether the first element, after any declarations and comments, is `<database>`. */
function isDatabase(start: string): boolean {
  if (!/^\s*</.test(start)) return false;
  return /<([a-z][\w:.-]*)/i.exec(start.replace(/<!--[^]*?(-->|$)/g, ""))?.[1] === "database";
}

export const RIF_READER: Reader = {
  recognizes: ({ text }) => isDatabase(text.slice(0, LONGEST_PROLOGUE)),
  games: ({ text }) => gamesIn(text),
};
