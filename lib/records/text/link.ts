/** A link that is a position: its moves, board and rules follow the `#`, and so never reach a server. */
import { COLORS, isPass } from "../../gomoku/board.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import { USUAL_WIN } from "../../gomoku/settings.ts";
import { describeNotAPoint } from "../../gomoku/wording.ts";
import { listed, quoted } from "../../text.ts";
import { type GameParser, malformed, type ParsedRecord } from "../record.ts";
import type { RecordedMove } from "../recorded_tree.ts";
import { parseMoves } from "./move_list.ts";

/** Finds the fields of such a link in a text. */
export const FIVES_LINK = /#\/?\w*\?(board=\d+x\d+(?:&(?:amp;)?\w+=[\w-]*)*)/i;

export function parseLink(fields: string): ParsedRecord {
  const values = new URLSearchParams(fields.toLowerCase().replaceAll("&amp;", "&"));
  const movesIn = (name: string): RecordedMove[] => {
    const moves = parseMoves(values.get(name) ?? "");
    if (typeof moves === "string") throw malformed(`The link may be cut short: ${describeNotAPoint(moves)}`);
    return moves;
  };
  const [rows, columns] = (values.get("board") ?? "").split("x").map(Number);
  const rules = RULE_SET_NAMES.find((name) => name === values.get("rules"));
  if (!rules) {
    throw malformed(`The link's rules are ${quoted(values.get("rules") ?? "")}, not ${listed(RULE_SET_NAMES, "or")}.`);
  }
  return {
    settings: { rows, columns, rules, win: Number(values.get("win") ?? USUAL_WIN) },
    setup: COLORS.flatMap((color) => movesIn(color).flatMap((move) => isPass(move) ? [] : { ...move, color })),
    turn: COLORS.find((color) => color === values.get("turn")),
    moves: movesIn("moves"),
  };
}

export function linkGames(text: string): Iterable<GameParser> {
  return text.matchAll(new RegExp(FIVES_LINK, "gi")).map(([, fields]) => () => parseLink(fields));
}
