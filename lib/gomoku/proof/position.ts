/** Positions as a proof holds them, and the turns and mirrors of the board. */
import { type Color, COLORS, opponent } from "../board.ts";
import { createGame, type Game, replay, stonesOf } from "../game.ts";
import type { Settings } from "../settings.ts";
import { setUpGame } from "../setup.ts";
import { ATTACKER, cellAt, DEFENDER, pointAt, type Side } from "./check/board.ts";
import { type Cell, NO_STONE } from "./plan.ts";

export interface Position {
  /** The attacker's stones, and the defender's. */
  readonly stones: readonly (readonly Cell[])[];
  readonly turn: Side;
}

/** By cell: where a turn or a mirror takes it. */
export type Symmetry = readonly Cell[];

export function positionOf(game: Game, attacker: Color): Position {
  const cellsOf = (color: Color): Cell[] =>
    stonesOf(game).filter((stone) => stone.color === color).map((stone) => cellAt(game.settings, stone));
  return { stones: [attacker, opponent(attacker)].map(cellsOf), turn: game.turn === attacker ? ATTACKER : DEFENDER };
}

/** The position as moves, if its stones can be played in turn, and otherwise as set-up stones. */
export function gameOf({ settings, winner }: { settings: Settings; winner: Color }, { stones, turn }: Position): Game {
  const colors = [winner, opponent(winner)];
  const [black, white] = COLORS.map((color) =>
    stones[colors.indexOf(color)].map((cell) => ({ ...pointAt(settings, cell), color }))
  );
  const all = black.flatMap((stone, index) => [stone, ...white.slice(index, index + 1)]).concat(
    white.slice(black.length),
  );
  const { game } = replay(createGame(settings), all);
  const isSame = game.turn === colors[turn] && all.every(({ color }, index) => game.moves[index]?.color === color);
  return isSame ? game : setUpGame(settings, all, colors[turn]) as Game;
}

export function after({ stones, turn }: Position, move: Cell): Position {
  return { stones: move === NO_STONE ? stones : stones.with(turn, [...stones[turn], move]), turn: turn ^ 1 };
}

/** The eight of a square board, or the four of any other. The first changes nothing. */
export function symmetriesOf(settings: Settings): Symmetry[] {
  const { rows, columns } = settings;
  return Array.from(
    { length: rows === columns ? 8 : 4 },
    (_, kind) =>
      Array.from({ length: rows * columns }, (_, cell) => {
        const point = pointAt(settings, cell);
        const row = kind & 1 ? rows - 1 - point.row : point.row;
        const column = kind & 2 ? columns - 1 - point.column : point.column;
        return cellAt(settings, kind & 4 ? { row: column, column: row } : { row, column });
      }),
  );
}

export function imageOf(symmetry: Symmetry, move: Cell): Cell {
  return move === NO_STONE ? move : symmetry[move];
}

/** The whole position as text, after a symmetry. The order of the stones does not count. */
export function spell({ stones, turn }: Position, symmetry: Symmetry): string {
  const codes = stones.flatMap((cells, side) => cells.map((cell) => 2 * symmetry[cell] + side));
  return String.fromCharCode(turn, ...codes.sort((first, second) => first - second));
}

/** The same for two positions exactly if one is a turn or a mirror of the other. */
export function keyOf(position: Position, symmetries: readonly Symmetry[]): string {
  return symmetries.map((symmetry) => spell(position, symmetry)).sort()[0];
}
