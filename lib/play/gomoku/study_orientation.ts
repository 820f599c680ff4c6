/** A study's board may be turned and mirrored. The tree stays as it is: points are turned on their way in and out. */
import { emptyBoard, isPass, type Pass, type Point, ScratchBoard } from "../../gomoku/board.ts";
import { type Game, historyOf, listsOf, stonesOf } from "../../gomoku/game.ts";
import type { Settings } from "../../gomoku/settings.ts";

/** Rows and columns are exchanged first, and then counted from the other side. */
export interface Orientation {
  readonly swaps: boolean;
  readonly flipsRows: boolean;
  readonly flipsColumns: boolean;
}

export const UPRIGHT: Orientation = { swaps: false, flipsRows: false, flipsColumns: false };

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

/** A screen asks for the same game at every key. */
let latest: { game: Game; orientation: Orientation; shown: Game } | undefined;

export function shownGame(game: Game, orientation: Orientation): Game {
  if (isUpright(orientation)) return game;
  if (latest?.game === game && latest.orientation === orientation) return latest.shown;
  const show = <Item extends Point | Pass>(item: Item): Item => toShown(item, game.settings, orientation);
  const settings = shownSettings(game.settings, orientation);
  const scratch = new ScratchBoard(emptyBoard(settings.rows, settings.columns));
  for (const stone of stonesOf(game)) scratch.set(show(stone), stone.color);
  const shown = {
    ...game,
    ...listsOf(historyOf(game).map(show)),
    settings,
    board: scratch.board,
    setup: game.setup.map(show),
    winningLine: game.winningLine.map(show),
  };
  latest = { game, orientation, shown };
  return shown;
}
