/** The library's `createGame`, which checks what a caller gives it. */
import { listed, quoted } from "../text.ts";
import { type Color, COLORS, type Stone } from "./board.ts";
import { createGame as emptyGame, type Game } from "./game.ts";
import type { Settings } from "./settings.ts";
import { naturalTurn, setUpGame } from "./setup.ts";

export interface GameOptions extends Partial<Settings> {
  /** Stones to start from. They need not have come from legal play, and a line that is complete has won. */
  readonly setup?: readonly Stone[];
  /** With `setup`, who moves first: White if Black has more stones, and otherwise Black, unless this says. */
  readonly turn?: Color;
}

const OPTIONS = ["rows", "columns", "win", "rules", "setup", "turn"];

/**
 * Starts a game: 19x19, five in a row and house rules, unless told otherwise. Impossible settings or stones throw a
 * `RangeError`, as does an unknown option.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGame } from "@fives/fives/gomoku";
 *
 * assert.equal(createGame({ rows: 15, columns: 15, rules: "freestyle" }).turn, "black");
 * assert.equal(createGame({ setup: [{ row: 9, column: 9, color: "black" }] }).turn, "white");
 * ```
 */
export function createGame(options: GameOptions = {}): Game {
  const { setup, turn } = options;
  checkNames("option", options, OPTIONS);
  const empty = emptyGame(options);
  if (setup === undefined) return empty;
  const stones = checkedStones(setup);
  if (turn !== undefined && !COLORS.includes(turn)) throw new RangeError(`turn is "black" or "white", not ${turn}.`);
  const game = setUpGame(empty.settings, stones, turn ?? naturalTurn(stones));
  if (!("code" in game)) return game;
  const problem = game.code === "occupied" ? "is given twice" : "is off the board";
  throw new RangeError(`In setup, row ${game.point.row}, column ${game.point.column} ${problem}.`);
}

/** Throws a `RangeError` for a name that a caller has got wrong, which would otherwise be passed over in silence. */
export function checkNames(kind: string, given: object, known: readonly string[]): void {
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new RangeError(`There is no ${kind} ${quoted(unknown)}. The ${kind}s are ${listed(known, "and")}.`);
}

/** Copies, so that the caller cannot change the game afterwards. */
function checkedStones(setup: GameOptions["setup"]): Stone[] {
  const shape = `a whole row and column, and a color of "black" or "white"`;
  if (!Array.isArray(setup)) throw new RangeError(`setup is an array of stones, each with ${shape}.`);
  return Array.from(setup, (stone, index) => {
    const { row, column, color } = stone ?? {};
    if (Number.isInteger(row) && Number.isInteger(column) && COLORS.includes(color)) return { row, column, color };
    throw new RangeError(`setup[${index}] must have ${shape}.`);
  });
}
