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

/** Names that can only be a slip for an option, when that option is missing. */
const SLIPS: readonly (readonly [keyof GameOptions, RegExp])[] = [
  ["rows", /^(rows?|(board_?)?size)$/i],
  ["columns", /^(col(umn?)?s?|(board_?)?size)$/i],
  ["win", /^win_?(length)?$/i],
  ["rules", /^rules?_?(set)?$/i],
  ["setup", /^set_?up$/i],
];

/**
 * Starts a game: 19x19, five in a row and house rules, unless told otherwise. Impossible settings or stones throw a
 * `RangeError`. So does any unknown option beside `setup`; without `setup` only an evident slip such as `size` does,
 * so that the settings may come in an object that holds other things too.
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
  // A saved game is a source of settings too, and has a `setup` of another shape.
  const hasSetup = Array.isArray(setup) || (setup !== undefined && setup !== null && !("version" in options));
  const isSlip = (name: string): boolean => SLIPS.some(([meant, slip]) => slip.test(name) && !(meant in options));
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name) && (hasSetup || isSlip(name)));
  if (unknown !== undefined) {
    throw new RangeError(`There is no option ${quoted(unknown)}. The options are ${listed(OPTIONS, "and")}.`);
  }
  const empty = emptyGame(options);
  if (!hasSetup) return empty;

  const stones = checkedStones(setup);
  if (turn !== undefined && !COLORS.includes(turn)) throw new RangeError(`turn is "black" or "white", not ${turn}.`);
  const game = setUpGame(empty.settings, stones, turn ?? naturalTurn(stones));
  if (!("code" in game)) return game;
  const problem = game.code === "occupied" ? "is given twice" : "is off the board";
  throw new RangeError(`In setup, row ${game.point.row}, column ${game.point.column} ${problem}.`);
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
