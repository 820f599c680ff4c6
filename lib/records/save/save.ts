import { type Color, COLORS, PASS } from "../../gomoku/board.ts";
import { A_TIME_CONTROL, formatTimeControl, parseTimeControl, type TimeControl } from "../../gomoku/clock.ts";
import { formatMove, formatPoint, parsePoint, PASS_WORD } from "../../gomoku/coordinates.ts";
import { type Game, historyOf } from "../../gomoku/game.ts";
import { formatStep } from "../../gomoku/opening/notation.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import { type GameTree, type Header, mainGame, REASONS } from "../../gomoku/history/tree.ts";
import { quoted } from "../../text.ts";
import { malformed, type ParsedRecord } from "../record.ts";
import { checkNodeCount, type RecordedMove, type RecordedStone } from "../recorded_tree.ts";
import { type Fields, SAVE_VERSION } from "./fields.ts";
import { parseSavedNodes, savedNodesOf } from "./nodes.ts";

/** The save format of a Gomoku game, ready for `JSON.stringify`. */
export function saveOf(game: Game, header: Header = {}): Record<string, unknown> {
  const { names, opening, clock, result, reason } = header;
  const turn = historyOf(game)[0]?.color ?? game.turn;
  const stones = (wanted: Color): string[] => game.setup.filter(({ color }) => color === wanted).map(formatPoint);
  return {
    version: SAVE_VERSION,
    game: "gomoku",
    ...game.settings,
    setup: game.setup.length > 0 || turn !== "black"
      ? { black: stones("black"), white: stones("white"), turn }
      : undefined,
    moves: historyOf(game).map(formatMove),
    names: names?.black || names?.white ? names : undefined,
    opening: opening && { rule: opening.rule, steps: opening.history.map(formatStep) },
    clock: clock && formatTimeControl(clock),
    ...result && !game.outcome && { result, reason },
  };
}

/** The same with all else that a tree holds. */
export function saveOfTree(tree: GameTree): Record<string, unknown> {
  const { event, date, comment, givenMoves } = tree.header;
  return { ...saveOf(mainGame(tree), tree.header), event, date, comment, givenMoves, ...savedNodesOf(tree.root) };
}

function pointOf(item: unknown, index: number, name: string): RecordedStone {
  const point = typeof item === "string" ? parsePoint(item) : undefined;
  if (point) return point;
  const found = typeof item === "object" ? "a list or object" : quoted(String(item));
  throw malformed(
    `${name === "moves" ? "Move" : `In "${name}", item`} ${index + 1} is ${found}, not a point like "h8".`,
  );
}

export function pointsOf(fields: Fields, name: string): RecordedStone[] {
  return fields.list(name).map((item, index) => pointOf(item, index, name));
}

export function movesOf(fields: Fields, name: string): RecordedMove[] {
  checkNodeCount(fields.list(name).length);
  return fields.list(name).map((item, index) => item === PASS_WORD ? PASS : pointOf(item, index, name));
}

function clockOf(text: string): TimeControl {
  const control = parseTimeControl(text);
  if (!control) throw malformed(`"clock" should be ${A_TIME_CONTROL}, but is ${quoted(text)}.`);
  return control;
}

export function parseSave(fields: Fields): ParsedRecord {
  if (fields.has("game") && fields.text("game") !== "gomoku") {
    throw malformed(`This is a save of ${quoted(fields.text("game"))}, not of Gomoku.`);
  }
  const setup = fields.has("setup") ? fields.object("setup") : undefined;
  const names = fields.has("names") ? fields.object("names") : undefined;
  const opening = fields.has("opening") ? fields.object("opening") : undefined;
  const [event, date, comment] = ["event", "date", "comment"].map((name) => fields.has(name) ? fields.text(name) : "");
  const moves = movesOf(fields, "moves");
  return {
    event,
    date,
    comment,
    givenMoves: fields.has("givenMoves") ? fields.integer("givenMoves") : undefined,
    tree: fields.has("nodes") ? parseSavedNodes(fields, moves) : undefined,
    settings: {
      rows: fields.integer("rows"),
      columns: fields.integer("columns"),
      win: fields.integer("win"),
      rules: fields.choice("rules", RULE_SET_NAMES),
    },
    setup: setup && COLORS.flatMap((color) => pointsOf(setup, color).map((point) => ({ ...point, color }))),
    turn: setup?.choice("turn", COLORS),
    moves,
    names: Object.fromEntries(COLORS.flatMap((color) => names?.has(color) ? [[color, names.text(color)]] : [])),
    opening: opening && { rule: opening.text("rule"), steps: opening.texts("steps") },
    clock: fields.has("clock") ? clockOf(fields.text("clock")) : undefined,
    result: fields.has("result") ? fields.choice("result", [...COLORS, "draw"] as const) : undefined,
    reason: fields.has("reason") ? fields.choice("reason", REASONS) : undefined,
  };
}
