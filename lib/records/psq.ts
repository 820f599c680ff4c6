import type { Point } from "../gomoku/board.ts";
import type { Settings } from "../gomoku/settings.ts";
import { printable, quoted } from "../text.ts";
import { chooseGame, malformed, type ParsedRecord, type RecordedStone } from "./record.ts";
import { rulesNamed } from "../gomoku/rules/lookup.ts";
import type { Names } from "../gomoku/tree.ts";

export const PSQ_HEADER = /^[ \t"]*piskvorky\b/im;
const MOVE = /^(-?\d+)\s*[,;\t]\s*(-?\d+)(?:\s*[,;\t]\s*-?\d*)*$/;
/** GomocupJudge ends a file with a result and the tournament's name, which looks like a move but is none. */
const FOOTER = /^[012],\s*([a-z][\w -]{2,})$/i;

/** Reads Piskvork's format: a header, `x,y,ms` lines counted from 1 at the top left, then names and a code. */
export function parsePsq(text: string, gameNumber: number): ParsedRecord {
  const lines = text.split("\n").map((line, index) => ({ text: line.replaceAll('"', "").trim(), number: index + 1 }))
    .filter(({ text }) => !/^[,;]*$/.test(text));
  const headers = lines.flatMap(({ text }, index) => PSQ_HEADER.test(text) ? [index] : []);
  const { chosen: start, notes } = chooseGame(headers, gameNumber);
  const [header, ...body] = lines.slice(start, headers[gameNumber]);
  const size = /^piskvorky\s+(\d+)\s*x\s*(\d+)/i.exec(header.text);
  if (!size) {
    throw malformed(`The header should be like "Piskvorky 20x20, 0:0, 0", not ${quoted(header.text)}.`, header.number);
  }

  const moves: RecordedStone[] = [];
  for (const { text, number } of body) {
    const move = MOVE.exec(text);
    if (!move) break;
    moves.push({ column: Number(move[1]) - 1, row: Number(move[2]) - 1, line: number });
  }
  // What follows the moves is names and codes. A move among them means that a broken line has cut the game short.
  const rest = body.slice(moves.length);
  if (rest.some(({ text }) => MOVE.test(text) || (/^\d+\s*,/.test(text) && !FOOTER.test(text)))) {
    throw malformed(`${quoted(rest[0].text)} is not a move like 10,10,0.`, rest[0].number);
  }
  const rules = rulesNamed(FOOTER.exec(rest.at(-1)?.text ?? "")?.[1] ?? "");
  const names = rest.length >= 3 ? { black: rest[0].text, white: rest[1].text } : {};
  return {
    settings: { columns: Number(size[1]), rows: Number(size[2]), rules },
    isFromTop: true,
    moves,
    names,
    notes,
  };
}

export function formatPsq({ rows, columns }: Settings, moves: readonly Point[], { black, white }: Names = {}): string {
  // A name must not read as a move or a header.
  const nameLine = (name: string): string => printable(name).replace(/[,;"]|piskvorky/gi, " ").trim() || "?";
  return [
    `Piskvorky ${columns}x${rows}, 0:0, 0`,
    ...moves.map(({ row, column }) => `${column + 1},${rows - row},0`),
    ...black && white ? [nameLine(black), nameLine(white)] : [],
    "-1\n",
  ].join("\n");
}
