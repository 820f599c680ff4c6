/** A study's board may be turned and mirrored. The tree stays as it is: points are turned on their way in and out. */
import {
  type Board,
  emptyBoard,
  isPass,
  type Pass,
  type Point,
  ScratchBoard,
  type Stone,
} from "../../../gomoku/board.ts";
import { type Game, historyOf, listsOf, stonesOf } from "../../../gomoku/game.ts";
import type { Settings } from "../../../gomoku/settings.ts";

/** Rows and columns are exchanged first, and then counted from the other side. */
export interface Orientation {
  readonly swaps: boolean;
  readonly flipsRows: boolean;
  readonly flipsColumns: boolean;
}

export const ORIENTATIONS: readonly Orientation[] = Array.from(
  { length: 8 },
  (_, bits) => ({ swaps: bits > 3, flipsRows: (bits & 2) > 0, flipsColumns: (bits & 1) > 0 }),
);
export const [UPRIGHT] = ORIENTATIONS;

export function numberOfOrientation({ swaps, flipsRows, flipsColumns }: Orientation): number {
  return 4 * Number(swaps) + 2 * Number(flipsRows) + Number(flipsColumns);
}

export function isUpright({ swaps, flipsRows, flipsColumns }: Orientation): boolean {
  return !swaps && !flipsRows && !flipsColumns;
}

/** A quarter turn clockwise. */
export function turned({ swaps, flipsRows, flipsColumns }: Orientation): Orientation {
  return { swaps: !swaps, flipsRows: !flipsColumns, flipsColumns: flipsRows };
}

/** Left for right. */
export function mirrored(orientation: Orientation): Orientation {
  return { ...orientation, flipsColumns: !orientation.flipsColumns };
}

export function shownSettings(settings: Settings, { swaps }: Orientation): Settings {
  return swaps ? { ...settings, rows: settings.columns, columns: settings.rows } : settings;
}

/** Where a move, or anything else on a point of the study's own board, is shown. */
export function toShown<Item extends Point | Pass>(item: Item, settings: Settings, orientation: Orientation): Item {
  if (isPass(item) || isUpright(orientation)) return item;
  const { rows, columns } = shownSettings(settings, orientation);
  const { row, column } = orientation.swaps ? { row: item.column, column: item.row } : item;
  return {
    ...item,
    row: orientation.flipsRows ? rows - 1 - row : row,
    column: orientation.flipsColumns ? columns - 1 - column : column,
  };
}

/** The reverse of `toShown`. */
export function fromShown<Item extends Point | Pass>(item: Item, settings: Settings, orientation: Orientation): Item {
  const { swaps, flipsRows, flipsColumns } = orientation;
  const reverse = swaps ? { swaps, flipsRows: flipsColumns, flipsColumns: flipsRows } : orientation;
  return toShown(item, shownSettings(settings, orientation), reverse);
}

/** The way to lay a game so that its stones lie as another's do. It is upright if that will do, or if none will. */
export function orientationLike(game: Game, model: Game): Orientation {
  const keyOf = ({ row, column, color }: Stone): string => `${row} ${column} ${color}`;
  const [stones, wanted] = [stonesOf(game), new Set(stonesOf(model).map(keyOf))];
  return ORIENTATIONS.find((way) => stones.every((stone) => wanted.has(keyOf(toShown(stone, game.settings, way))))) ??
    UPRIGHT;
}

/** A screen asks for the same game at every key, and all the positions of a chapter share their set-up stones. */
let latest: { game: Game; orientation: Orientation; setUpBoard: Board; shown: Game } | undefined;

function withStones(board: Board, stones: readonly Stone[]): Board {
  const scratch = new ScratchBoard(board);
  for (const stone of stones) scratch.set(stone, stone.color);
  return scratch.board;
}

export function shownGame(game: Game, orientation: Orientation): Game {
  if (isUpright(orientation)) return game;
  const known = latest?.orientation === orientation && latest.game.setup === game.setup &&
      latest.game.settings === game.settings
    ? latest
    : undefined;
  if (known?.game === game) return known.shown;
  const show = <Item extends Point | Pass>(item: Item): Item => toShown(item, game.settings, orientation);
  const settings = shownSettings(game.settings, orientation);
  const setup = known?.shown.setup ?? game.setup.map(show);
  const setUpBoard = known?.setUpBoard ?? withStones(emptyBoard(settings.rows, settings.columns), setup);
  const lists = listsOf(historyOf(game).map(show));
  const board = withStones(setUpBoard, lists.moves);
  const shown = { ...game, ...lists, settings, board, setup, winningLine: game.winningLine.map(show) };
  latest = { game, orientation, setUpBoard, shown };
  return shown;
}
