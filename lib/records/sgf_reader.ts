import { type Color, PASS, type Point } from "../gomoku/board.ts";
import { rulesOfRecord } from "../gomoku/rules/lookup.ts";
import { plural, quoted } from "../text.ts";
import { chooseGame, malformed, type ParsedRecord, type RecordedMove, type RecordedStone } from "./record.ts";
import { parseHeader } from "./sgf_header.ts";
import { parseSgfGames, type SgfNode } from "./sgf_tree.ts";

export const SGF_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** SGF has no property for the win length, so Fives has a private one. */
export const WIN_PROPERTY = "XW";

const COLORS = [["B", "black"], ["W", "white"]] as const;

function pointOf(value: string, line: number): Point {
  const [column, row] = [...value].map((letter) => SGF_LETTERS.indexOf(letter));
  if (value.length !== 2 || column < 0 || !(row >= 0)) {
    throw malformed(`${quoted(value)} is not a point like [hh].`, line);
  }
  return { row, column };
}

/** A point, or a rectangle such as `aa:cc`. */
function pointsOf(value: string, line: number): Point[] {
  const [first, last = first] = value.split(":", 2).map((corner) => pointOf(corner.trim(), line));
  const span = (from: number, to: number): number[] =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => Math.min(from, to) + index);
  return span(first.row, last.row).flatMap((row) => span(first.column, last.column).map((column) => ({ row, column })));
}

function applySetup(setup: Map<string, RecordedStone>, { properties, line }: SgfNode): void {
  for (const [name, color] of [["AE", undefined], ["AB", "black"], ["AW", "white"]] as const) {
    for (const value of new Set(properties.get(name)?.filter((value) => value.trim() !== ""))) {
      for (const point of pointsOf(value, line)) {
        const key = `${point.row} ${point.column}`;
        if (color && setup.has(key)) throw malformed(`The set-up has two stones on ${quoted(value)}.`, line);
        if (color) setup.set(key, { ...point, color, line });
        else setup.delete(key);
      }
    }
  }
}

function sizeOf(value: string | undefined, line: number): { rows?: number; columns?: number } {
  if (!value) return {};
  const match = /^(\d+)(?:\s*[:x]\s*(\d+))?$/.exec(value);
  if (!match) throw malformed(`The size should be like SZ[15] or SZ[15:12], not ${quoted(value)}.`, line);
  return { columns: Number(match[1]), rows: Number(match[2] ?? match[1]) };
}

/** Reads the main line of one game. GM is ignored: programs give Gomoku several numbers, Go's among them. */
export function parseSgf(text: string, gameNumber: number): ParsedRecord {
  const { chosen: { nodes, variations }, notes } = chooseGame(parseSgfGames(text), gameNumber);
  if (variations > 0) notes.push(`Only the main line was read: ${plural(variations, "variation")} left out.`);
  const valuesOf = (name: string): string[] =>
    nodes.find(({ properties }) => properties.has(name))?.properties.get(name) ?? [];
  const info = (name: string): string | undefined => valuesOf(name)[0]?.trim() || undefined;
  const size = sizeOf(info("SZ"), nodes[0].line);
  // Without a size, [tt] may be the corner of a 20x20 board.
  const isPass = (value: string): boolean =>
    value === "" || (value === "tt" && Math.max(size.rows ?? 20, size.columns ?? 20) <= 19);

  const setup = new Map<string, RecordedStone>();
  const moves: RecordedMove[] = [];
  let turn: Color | undefined;
  let hasPlayed = false;
  for (const node of nodes) {
    const { properties, line } = node;
    if (!hasPlayed) {
      applySetup(setup, node);
      if (properties.has("PL")) turn = /^\s*[w2]/i.test(properties.get("PL")![0]) ? "white" : "black";
    } else if (["AB", "AW", "AE"].some((name) => properties.has(name))) {
      throw malformed(
        `Stones are added or removed after move ${moves.length}; Fives takes set-up stones only at the start.`,
        line,
      );
    }
    for (const [name, values] of properties) {
      const color = COLORS.find(([letter]) => letter === name)?.[1];
      for (const value of color ? values.map((value) => value.trim()) : []) {
        moves.push({ ...isPass(value) ? PASS : pointOf(value, line), color, line });
        hasPlayed ||= !isPass(value);
      }
    }
  }
  const rules = rulesOfRecord(info("RU") ?? "");
  const win = info(WIN_PROPERTY);
  if (win && !/^\d+$/.test(win)) {
    throw malformed(`The win length should be a number, not ${quoted(win)}.`, nodes[0].line);
  }
  return {
    settings: { ...size, rules, win: win ? Number(win) : undefined },
    isFromTop: true,
    setup: [...setup.values()],
    turn,
    moves,
    names: { black: info("PB"), white: info("PW") },
    ...parseHeader(valuesOf),
    notes,
  };
}
