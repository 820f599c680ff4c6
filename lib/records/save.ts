import { type Color, COLORS } from "../gomoku/board.ts";
import type { Game } from "../gomoku/game.ts";
import type { Header } from "../gomoku/tree.ts";
import { RULE_SET_NAMES } from "../gomoku/rules/rule_sets.ts";
import { quoted } from "../text.ts";
import { formatPoint, parsePoint } from "../gomoku/coordinates.ts";
import { type Fields, SAVE_VERSION } from "./json_fields.ts";
import { malformed, type ParsedRecord, type RecordedStone } from "./record.ts";

/** The save format of a Gomoku game, ready for `JSON.stringify`. */
export function saveOf(game: Game, { names }: Header = {}): Record<string, unknown> {
  const turn = game.moves[0]?.color ?? game.turn;
  const stones = (wanted: Color): string[] => game.setup.filter(({ color }) => color === wanted).map(formatPoint);
  return {
    version: SAVE_VERSION,
    game: "gomoku",
    ...game.settings,
    setup: game.setup.length > 0 || turn !== "black"
      ? { black: stones("black"), white: stones("white"), turn }
      : undefined,
    moves: game.moves.map(formatPoint),
    names: names?.black || names?.white ? names : undefined,
  };
}

export function entriesOf(fields: Fields, name: string, color?: Color): RecordedStone[] {
  return fields.list(name).map((item, index) => {
    const point = typeof item === "string" ? parsePoint(item) : undefined;
    if (point) return color ? { ...point, color } : point;
    const found = typeof item === "object" ? "a list or object" : quoted(String(item));
    throw malformed(
      `${name === "moves" ? "Move" : `In "${name}", item`} ${index + 1} is ${found}, not a point like "h8".`,
    );
  });
}

export function parseSave(fields: Fields): ParsedRecord {
  if (fields.has("game") && fields.text("game") !== "gomoku") {
    throw malformed(`This is a save of ${quoted(fields.text("game"))}, not of Gomoku.`);
  }
  const setup = fields.has("setup") ? fields.object("setup") : undefined;
  const names = fields.has("names") ? fields.object("names") : undefined;
  return {
    settings: {
      rows: fields.integer("rows"),
      columns: fields.integer("columns"),
      win: fields.integer("win"),
      rules: fields.choice("rules", RULE_SET_NAMES),
    },
    setup: setup && COLORS.flatMap((color) => entriesOf(setup, color, color)),
    turn: setup?.choice("turn", COLORS),
    moves: entriesOf(fields, "moves"),
    names: Object.fromEntries(COLORS.flatMap((color) => names?.has(color) ? [[color, names.text(color)]] : [])),
  };
}
