/** Turns what a player types into a search of the collection. */
import { Failure } from "../../../failure.ts";
import type { Pass, Point } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import { RULE_SET_NAMES, UNSTATED_RULE_SETS } from "../../../gomoku/rules/rule_sets.ts";
import { MAX_SIDE, type Settings } from "../../../gomoku/settings.ts";
import { loadRecord } from "../../../records/load.ts";
import { parseMoves } from "../../../records/text/move_list.ts";
import type { GameQuery } from "./collection.ts";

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

/** In one line of text, points are a position, a rule set's name is the rules, and the rest is a player's name. */
export function queryOf(typed: string): GameQuery | string {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const rules = RULE_SET_NAMES.find((name) => words.includes(name));
  // One letter to a point, so that a name like "max99" stays a name.
  const isMoves = (word: string): boolean => /^([a-z]\d{1,2},?)+$|^pass$/.test(word);
  const query = { player: words.filter((word) => word !== rules && !isMoves(word)).join(" "), settings: { rules } };
  const moves = parseMoves(words.filter(isMoves).join(" ")) as (Point | Pass)[];
  if (moves.length === 0) return query;
  const position = positionAfter(moves, { rules });
  return typeof position === "string" ? position : { ...query, position, isAnyBoard: true };
}
