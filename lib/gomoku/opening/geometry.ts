/** The central squares, and the symmetries that make two fifth moves the same. */
import { distanceBetween, type Point, samePoint, type Stone } from "../board.ts";
import type { Settings } from "../settings.ts";
import type { Zone } from "./opening_rules.ts";

/** On a side of even length it is the upper, or the right, of the two middle lines. */
export function centerOf({ rows, columns }: Settings): Point {
  return { row: rows >> 1, column: columns >> 1 };
}

export function isInZone(point: Point, { side, isInside }: Zone, settings: Settings): boolean {
  return distanceBetween(point, centerOf(settings)) <= side >> 1 === isInside;
}

type Mapping = (point: Point) => Point;

/**
 * Of the half turn and the four mirrors about the stones' own middle, those that leave the position as it is. The
 * middle need not be a point, and the edge does not count.
 */
export function symmetriesOf(stones: readonly Stone[]): Mapping[] {
  const mean = (axis: keyof Point): number => stones.reduce((sum, stone) => sum + stone[axis], 0) / stones.length;
  const [row, column] = [mean("row"), mean("column")];
  const mappings: Mapping[] = [
    (point) => ({ row: 2 * row - point.row, column: 2 * column - point.column }),
    (point) => ({ row: 2 * row - point.row, column: point.column }),
    (point) => ({ row: point.row, column: 2 * column - point.column }),
    (point) => ({ row: row + point.column - column, column: column + point.row - row }),
    (point) => ({ row: row - point.column + column, column: column - point.row + row }),
  ];
  return mappings.filter((map) =>
    stones.every((stone) => stones.some((other) => other.color === stone.color && samePoint(other, map(stone))))
  );
}

/** The first of the offers that is this point, or that makes the same position as it does. */
export function clashOf(point: Point, offers: readonly Point[], stones: readonly Stone[]): Point | undefined {
  const images = [point, ...symmetriesOf(stones).map((map) => map(point))];
  return offers.find((offer) => images.some((image) => samePoint(image, offer)));
}

/**
 * The five points of a renju board or the nine of a go board. A larger board has one on every sixth line. Each set of
 * lines has a star wherever one of its rows crosses one of its columns.
 */
export function starLines({ rows, columns }: Settings): { rows: number[]; columns: number[] }[] {
  const middle = (count: number): number[] => count % 2 === 1 ? [count >> 1] : [];
  const nearEdges = (count: number): number[] => count < 9 ? [] : count < 13 ? [2, count - 3] : [3, count - 4];
  const all = (count: number): number[] =>
    count > 26
      ? Array.from({ length: Math.ceil((count - 3) / 6) }, (_, index) => 3 + 6 * index)
      : [...middle(count), ...nearEdges(count)];
  const kinds = Math.min(rows, columns) < 19 ? [middle, nearEdges] : [all];
  return kinds.map((linesOf) => ({ rows: linesOf(rows), columns: linesOf(columns) }));
}
