/** Turns what a player types into a search of the collection. */
import { Failure } from "../../../failure.ts";
import { COLORS, type Pass, type Point } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import { RULE_SET_NAMES, UNSTATED_RULE_SETS } from "../../../gomoku/rules/rule_sets.ts";
import { MAX_SIDE, type Settings } from "../../../gomoku/settings.ts";
import { loadRecord } from "../../../records/load.ts";
import { parseMoves } from "../../../records/text/move_list.ts";
import { listed, quoted } from "../../../text.ts";
import { GAME_KINDS, type GameQuery } from "./collection.ts";

/** The position after some moves, on any board and under any rules that are not ruled out; or why there is none. */
export function positionAfter(moves: readonly (Point | Pass)[], stated: Partial<Settings>): Game | string {
  const { rows = MAX_SIDE, columns = MAX_SIDE, win } = stated;
  let problem: string | undefined;
  for (const rules of stated.rules ? [stated.rules] : [...UNSTATED_RULE_SETS, ...RULE_SET_NAMES]) {
    try {
      return loadRecord({ settings: { rows, columns, win, rules }, moves }).game;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problem ??= error.message;
    }
  }
  return problem!;
}

const FILTER = /^(is|as|result|opening|import):(.*)$/;

function oneOf<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const chosen = choices.find((choice) => choice === value);
  if (chosen) return chosen;
  throw new Failure("usage", `After ${name}: comes ${listed(choices, "or")}, not ${quoted(value)}.`);
}

function filtered(query: GameQuery, word: string): GameQuery {
  const [, name, value] = FILTER.exec(word)!;
  if (name === "is") return { ...query, kinds: [...query.kinds ?? [], oneOf(name, value, GAME_KINDS)] };
  if (name === "as") return { ...query, color: oneOf(name, value, COLORS) };
  if (name === "result") return { ...query, result: oneOf(name, value, [...COLORS, "draw"] as const) };
  return name === "opening" ? { ...query, opening: value } : { ...query, import: Number(value) || 0 };
}

/**
 * In one line of text, points are a position, a rule set's name is the rules, such as `is:mine` are filters, and the
 * rest is a player's name. What is wrong with it is thrown as a `Failure`.
 */
export function queryOf(typed: string): GameQuery {
  const all = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const words = all.filter((word) => !FILTER.test(word));
  const rules = RULE_SET_NAMES.find((name) => words.includes(name));
  // One letter to a point, so that a name like "max99" stays a name.
  const isMoves = (word: string): boolean => /^([a-z]\d{1,2},?)+$|^pass$/.test(word);
  const player = words.filter((word) => word !== rules && !isMoves(word)).join(" ");
  const query = all.filter((word) => FILTER.test(word)).reduce(filtered, { player, settings: { rules } });
  const moves = parseMoves(words.filter(isMoves).join(" ")) as (Point | Pass)[];
  if (moves.length === 0) return query;
  const position = positionAfter(moves, { rules });
  if (typeof position === "string") throw new Failure("usage", position);
  return { ...query, position, isAnyBoard: true };
}
