/** A position as one line of text, to copy and paste: a move list, after any set-up stones. */
import { type Color, COLORS, isPass, type Pass, type Point, type Stone } from "../../gomoku/board.ts";
import { formatMoves } from "../../gomoku/coordinates.ts";
import { type Game, historyOf } from "../../gomoku/game.ts";
import { MAX_VALUES, type ParsedRecord } from "../record.ts";
import { parseMoves } from "./move_list.ts";

export interface TypedPosition {
  readonly stones: readonly Stone[];
  readonly turn: Color;
  readonly moves: readonly (Point | Pass)[];
}

export function formatPosition(game: Game): string {
  const moves = historyOf(game);
  const turn = moves[0]?.color ?? game.turn;
  if (game.setup.length === 0 && turn === "black") return formatMoves(moves);
  const stones = COLORS.map((wanted) => [wanted, formatMoves(game.setup.filter(({ color }) => color === wanted))]);
  return [...stones, ["turn", turn], ["moves", formatMoves(moves)]]
    .flatMap(([name, value]) => value ? `${name}: ${value}` : []).join("; ");
}

/** Gives the first word that cannot be read, if there is one. */
export function parsePosition(text: string): TypedPosition | string {
  const parts = ["moves", ...text.toLowerCase().split(/\b(black|white|turn|moves|position)\s?:/)];
  let position: TypedPosition = { stones: [], turn: "black", moves: [] };
  for (let index = 0; index < parts.length; index += 2) {
    const [name, value] = [parts[index], parts[index + 1]];
    if (name === "turn") {
      const turn = COLORS.find((color) => color === value.replace(/[\s;,]/g, ""));
      if (!turn) return `turn:${value}`.trim();
      position = { ...position, turn };
      continue;
    }
    const moves = parseMoves(value);
    if (typeof moves === "string") return moves;
    const color = COLORS.find((color) => color === name);
    position = color
      ? { ...position, stones: position.stones.concat(moves.flatMap((move) => isPass(move) ? [] : { ...move, color })) }
      : { ...position, moves: position.moves.concat(moves) };
  }
  return position;
}

/** From its first named part on, so that a title may come before it. */
const namedParts = (text: string): string => text.slice(Math.max(0, text.search(/^[ \t"]*(black|white|turn)\s?:/im)));

export function isPosition(text: string): boolean {
  return text.length < MAX_VALUES && /^[ \t"]*(black|white|turn)\s?:/im.test(text) &&
    typeof parsePosition(namedParts(text)) !== "string" && /\d/.test(text);
}

export function positionRecord(text: string): ParsedRecord {
  const { stones, turn, moves } = parsePosition(namedParts(text)) as TypedPosition;
  return { settings: {}, setup: stones, turn: /turn\s?:/i.test(text) ? turn : undefined, moves };
}
