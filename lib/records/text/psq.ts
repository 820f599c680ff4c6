/** Piskvork's two formats, psq and the older rec. */
import { type Point, samePoint } from "../../gomoku/board.ts";
import { rulesNamed } from "../../gomoku/rules/lookup.ts";
import type { Settings } from "../../gomoku/settings.ts";
import type { Names, Reason } from "../../gomoku/history/tree.ts";
import { printable, quoted } from "../../text.ts";
import { checkMoveCount, type GameParser, malformed, type ParsedRecord } from "../record.ts";
import { checkNodeCount, type RecordedStone } from "../recorded_tree.ts";
import { type Line, linesOf, type Span } from "./lines.ts";

const HEADER = /^piskvorky\b/i;
const SIZE = /^piskvorky\s+(\d+)\s*x\s*(\d+)/i;
/** After the size: the two players' levels, and which of them began. */
const SLOTS = /^[,;\s]+\d+:\d+[,;\s]+(\d)/;
/** GomocupJudge ends a file with a result and the tournament's name, which looks like a move but is none. */
const FOOTER = /^([012]) *[,;\t]\s*([a-z][\w -]{2,})[,;]*$/i;
/** Its name for a game: the round, the two engines, and the color that won. */
const JUDGES_NAME = /(?:^|\D)\d+_\d+_\d+_([012])(?!\d)[^_]*\.psq$/;
/** Piskvork's end codes for a game that the side to move has lost. */
const FAULTS: Readonly<Record<number, Reason>> = { 15: "time", [-2]: "forfeit" };
/** Piskvork takes any other name for the path of an engine. */
const PERSON = "homo-";
const MOVE_START = /^\d+[,;\t]/m;
const LONGEST_MOVE = 1000;
const REC_SIDE = 20;

/** The two numbers of `x,y` or `x,y,ms`. A spreadsheet may have changed the commas, and added empty cells. */
function numbersOf(text: string): [number, number] | undefined {
  if (text.length > LONGEST_MOVE || !/^-?\d+ *[,;\t][-\d,;\s]*$/.test(text)) return undefined;
  const cells = text.split(/[,;\t]/).map((cell) => cell.trim());
  const [x, y, ...rest] = text.includes("\t") ? cells.filter(Boolean) : cells;
  const isMove = /^-?\d+$/.test(y ?? "") && rest.every((cell) => /^-?\d*$/.test(cell));
  return isMove ? [Number(x), Number(y)] : undefined;
}

function rowsOf(lines: Iterable<Line>): IteratorObject<Line, undefined> {
  return Iterator.from(lines)
    .map((line) =>
      line.text.length <= LONGEST_MOVE && line.text.includes('"')
        ? { ...line, text: line.text.replaceAll('"', "").trim() }
        : line
    )
    .filter(({ text }) => !/^[,;\s]*$/.test(text));
}

const firstCell = (text: string): string => text.slice(0, text.search(/(?<![,;])[,;]*$/));

/** A title may begin with the word too, so a header has all its fields or a move below it. */
export function isPsq(head: readonly Line[]): boolean {
  const rows = rowsOf(head).map(({ text }) => text).toArray();
  return rows.some((text, index) => {
    if (!HEADER.test(text)) return false;
    const next = rows[index + 1];
    if (next === undefined || /^-?\d+[,;]*$/.test(next)) return SIZE.test(text);
    return numbersOf(next) || (SIZE.test(text) && SLOTS.test(text.replace(SIZE, "")) && !/^(1\W+)?[a-z]\d/i.test(next));
  });
}

export function isRec(head: readonly Line[]): boolean {
  const rows = rowsOf(head).take(4).toArray();
  return rows.length > 2 && rows.every(({ text }, index) => (numbersOf(text) !== undefined) === index >= 2);
}

/** The moves, and the few lines after them. A move among those means that a broken line has cut the game short. */
function bodyOf(rows: Iterable<Line>, origin: number): { moves: RecordedStone[]; rest: string[] } {
  const moves: RecordedStone[] = [];
  const rest: Line[] = [];
  for (const row of rows) {
    const move = numbersOf(row.text);
    if (move && rest.length === 0) {
      checkNodeCount(moves.push({ column: move[0] - origin, row: move[1] - origin, line: row.number }));
      continue;
    }
    rest[Math.min(rest.length, 3)] = row;
    if (move || (/^\d+\s*,(?!,*$)/.test(row.text) && !FOOTER.test(row.text))) {
      throw malformed(`${quoted(rest[0].text)} is not a move like 10,10,0.`, rest[0].number);
    }
  }
  return { moves, rest: rest.map(({ text }) => firstCell(text)) };
}

/** A header, `x,y,ms` lines counted from 1 at the top left, then names and a code. */
function parsePsq(text: string, span: Span, fileName: string): ParsedRecord {
  const rows = rowsOf(linesOf(text, span));
  const header = rows.next().value!;
  const size = SIZE.exec(header.text);
  if (!size) {
    throw malformed(`The header should be like "Piskvorky 20x20, 0:0, 0", not ${quoted(header.text)}.`, header.number);
  }
  const { moves, rest } = bodyOf(rows, 1);
  const [, result, tournament = ""] = FOOTER.exec(rest.at(-1) ?? "") ?? [];
  const [black, white] = SLOTS.exec(header.text.slice(size[0].length))?.[1] === "1" ? [1, 0] : [0, 1];
  const last = moves.at(-1);
  const [columns, height] = [Number(size[1]), Number(size[2])];
  const isFoul = result !== undefined && result !== "0" && last !== undefined &&
    (Math.min(last.row, last.column) < 0 || last.row >= height || last.column >= columns ||
      moves.findIndex((move) => samePoint(move, last)) < moves.length - 1);
  const reason = isFoul ? "forfeit" : FAULTS[Number(rest.at(result ? -2 : -1))];
  const winner = result && ([undefined, "black", "white"] as const)[Number(JUDGES_NAME.exec(fileName)?.[1] ?? 0)];
  return {
    settings: { columns, rows: height, rules: rulesNamed(tournament.slice(0, 200)) },
    isFromTop: true,
    moves: isFoul ? moves.slice(0, -1) : moves,
    names: rest.length >= 3 ? { black: nameOf(rest[black]), white: nameOf(rest[white]) } : {},
    // 1 and 2 name an engine of the pairing, not a color. A game that the board leaves open was lost by whoever was to move.
    result: result === "0" ? "draw" : winner || undefined,
    isLostByMover: result !== "0" && !winner && (result !== undefined || reason !== undefined),
    reason,
    notes: isFoul ? [`The game was lost by move ${moves.length}, on a point that is taken or off the board.`] : [],
  };
}

function nameOf(line: string): string {
  return line.toLowerCase().startsWith(PERSON) ? line.slice(PERSON.length).replace(/^[12]$/, "") : line;
}

export function* psqGames(text: string, fileName: string): Generator<GameParser> {
  checkMoveCount(text, MOVE_START);
  let header: Line | undefined;
  const gameUpTo = (end: number, first: Line): GameParser => () => parsePsq(text, { ...first, end }, fileName);
  for (const row of rowsOf(linesOf(text))) {
    // Only a first header may lack the size: below that, such a line is a player's name.
    if (!(header ? SIZE : HEADER).test(row.text)) continue;
    if (header && SIZE.test(header.text)) yield gameUpTo(row.start, header);
    header = row;
  }
  if (header) yield gameUpTo(text.length, header);
}

/** Two names, then `x,y,ms` lines counted from 0. */
export function parseRec(text: string, fileName: string): ParsedRecord {
  checkMoveCount(text, MOVE_START);
  const rows = rowsOf(linesOf(text));
  const names: (Line | undefined)[] = [rows.next().value, rows.next().value];
  if (!names.every((name) => name && !numbersOf(name.text))) {
    throw malformed("A .rec file should begin with two lines of names.");
  }
  const { moves, rest } = bodyOf(rows, 0);
  const stray = rest.find((text) => !/^-?\d+$/.test(text));
  if (stray) throw malformed(`${quoted(stray)} is not a move like 10,10,0.`);
  // Gomocup's archive of 2005 has no end code, and says in a name like 0108AIpb02 who began.
  const isSecondBlack = rest.length === 0 && /^\d{4}.{4}\d[02468]\.rec$/.test(fileName);
  const [black, white] = (isSecondBlack ? names.toReversed() : names).map((name) => nameOf(firstCell(name!.text)));
  const ending = { reason: FAULTS[Number(rest[0])], isLostByMover: Number(rest[0]) in FAULTS };
  return {
    settings: { rows: REC_SIDE, columns: REC_SIDE },
    isFromTop: true,
    moves,
    names: { black, white },
    ...ending,
  };
}

export function formatPsq({ rows, columns }: Settings, moves: readonly Point[], { black, white }: Names = {}): string {
  // A name must not read as a move or a header.
  const nameLine = (name = "", slot: number): string => {
    const safe = printable(name).replace(/[,;"]|piskvorky/gi, " ").trim();
    return /^pbrain-|\.(exe|zip)$/i.test(safe) ? safe : PERSON + (safe || slot);
  };
  return [
    `Piskvorky ${columns}x${rows}, 0:0, 0`,
    ...moves.map(({ row, column }) => `${column + 1},${rows - row},0`),
    ...black || white ? [nameLine(black, 1), nameLine(white, 2)] : [],
    "-1\n",
  ].join("\n");
}
