import { distanceBetween, EMPTY, type Point, samePoint, stoneAt } from "../../gomoku/board.ts";
import { columnName } from "../../gomoku/coordinates.ts";
import { type Game, stonesOf } from "../../gomoku/game.ts";
import { isInZone } from "../../gomoku/opening/geometry.ts";
import { type BoardPicture, describeWindow } from "../board.ts";
import { STONE_LETTERS } from "../phrases.ts";

/** A board up to this size is printed whole. Of a larger one, `WINDOW` rows and columns are. */
const WHOLE = 26;
const WINDOW = 19;

/** The first of the rows or columns to print: those round the play near the last stone, and always round that stone. */
function firstShown(total: number, last: number, nearby: readonly number[]): number {
  if (total <= WHOLE) return 0;
  const middle = (Math.min(last, ...nearby) + Math.max(last, ...nearby)) >> 1;
  const first = Math.min(last - 2, Math.max(last + 3 - WINDOW, middle - (WINDOW >> 1)));
  return Math.max(0, Math.min(total - WINDOW, first));
}

/**
 * The board as plain text, with the last move in parentheses. A large board shows the part where play is.
 * An offer is `*`, a point that an opening rule closes is `-`, and a stone that a message is about has `!` before it.
 * Signs must be of one character.
 */
export function diagram(
  game: Game,
  focus?: Point,
  { zone, offers = [], alarm = [], signs = [] }: Partial<BoardPicture> = {},
): string[] {
  const { rows, columns } = game.settings;
  const stones = stonesOf(game);
  const center = focus ?? stones.at(-1) ?? { row: rows >> 1, column: columns >> 1 };
  const nearby = stones.slice(-200).filter((stone) => distanceBetween(stone, center) < WINDOW);
  const span = (total: number, axis: keyof Point): number[] => {
    const first = firstShown(total, center[axis], nearby.map((stone) => stone[axis]));
    return Array.from({ length: total <= WHOLE ? total : WINDOW }, (_, index) => first + index);
  };
  const [shownRows, shownColumns] = [span(rows, "row"), span(columns, "column")];
  const window = { row: shownRows[0], column: shownColumns[0], rows: shownRows.length, columns: shownColumns.length };
  const width = columnName(shownColumns.at(-1)!).length + 1;
  const margin = String(shownRows.at(-1)! + 1).length;
  const last = game.moves.at(-1);

  const header = " ".repeat(margin) + shownColumns.map((column) => columnName(column).padStart(width)).join("");
  const lines = shownRows.toReversed().map((row) => {
    const squares = shownColumns.map((column) => {
      const point = { row, column };
      const isAmong = (points: readonly Point[]): boolean => points.some((other) => samePoint(other, point));
      const square = stoneAt(game.board, point)!;
      const isClosed = square === EMPTY && zone && !isInZone(point, zone, game.settings);
      const sign = square === EMPTY && signs.find((sign) => samePoint(sign, point));
      const letter = sign ? sign.text : isAmong(offers) ? "*" : isClosed ? "-" : STONE_LETTERS[square];
      if (last && samePoint(last, point)) return `${`(${letter}`.padStart(width)})`;
      return (isAmong(alarm) ? `!${letter}` : letter).padStart(width);
    });
    return `${String(row + 1).padStart(margin)}${`${squares.join("")} `.replace(/\)[ !]/, ")")}${row + 1}`;
  });
  const isPartial = shownRows.length < rows || shownColumns.length < columns;
  return [
    ...isPartial ? [`${describeWindow(window).join(" ")} of ${rows}x${columns}.`] : [],
    header,
    ...lines,
    header,
  ];
}
