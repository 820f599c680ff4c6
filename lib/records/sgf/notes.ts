/** Points, comments, labels and marks in SGF, both ways. What cannot be read as one is kept as it was written. */
import type { Point } from "../../gomoku/board.ts";
import {
  type Judgment,
  JUDGMENTS,
  type Label,
  type Notes,
  type Property,
  type Shape,
  SHAPES,
} from "../../gomoku/history/tree.ts";
import { SGF_LETTERS } from "./letters.ts";

/** Marks the move at which the main line stops being legal. Without it such a file would be refused. */
export const UNPLAYED_PROPERTY = "XI";

/** The comment on a move that a match gave its players. */
export const GIVEN_MOVE = "opening move";

/** In any other property a colon may part two values, so the backslashes before one are kept as they are. */
export function isPlainText(name: string): boolean {
  return /^(C|LB|GC|PB|PW|EV|DT|GN|N)$/.test(name);
}

const SHAPE_NAMES: Record<Shape["shape"], string> = { triangle: "TR", circle: "CR", square: "SQ", cross: "MA" };

const JUDGMENT_PROPERTIES: Record<Judgment, Property> = {
  "good": ["TE", "1"],
  "very-good": ["TE", "2"],
  "bad": ["BM", "1"],
  "very-bad": ["BM", "2"],
  "doubtful": ["DO", ""],
  "interesting": ["IT", ""],
};

/** Its row counts from the top. */
export function pointOf(value: string): Point | undefined {
  if (value.length !== 2) return undefined;
  const [column, row] = [SGF_LETTERS.indexOf(value[0]), SGF_LETTERS.indexOf(value[1])];
  return column < 0 || row < 0 ? undefined : { row, column };
}

/** A point, or a rectangle such as `aa:cc`. */
export function pointsOf(value: string): Point[] | undefined {
  const corners = value.split(":", 3).map((corner) => pointOf(corner.trim()));
  const [first, last] = [corners[0], corners.at(-1)];
  if (!first || !last || corners.length > 2) return undefined;
  const points: Point[] = [];
  for (let row = Math.min(first.row, last.row); row <= Math.max(first.row, last.row); row++) {
    for (let column = Math.min(first.column, last.column); column <= Math.max(first.column, last.column); column++) {
      points.push({ row, column });
    }
  }
  return points;
}

/** `spend` is told how many points each rectangle stands for. */
export function notesOf(all: readonly Property[], hasMove: boolean, spend: (points: number) => void): Notes {
  const notes: { comment?: string; judgment?: Judgment; labels?: Label[]; shapes?: Shape[] } = {};
  const take = (name: string, value: string): unknown => {
    if (name === "C") return (notes.comment = notes.comment ? `${notes.comment}\n${value}` : value);
    if (name === "LB") {
      const point = value[2] === ":" && pointOf(value.slice(0, 2));
      return point && (notes.labels ??= []).push({ row: point.row, column: point.column, text: value.slice(3) });
    }
    const shape = SHAPES.find((shape) => SHAPE_NAMES[shape] === name);
    const points = shape && pointsOf(value);
    if (points) {
      spend(points.length - 1);
      return (notes.shapes ??= []).push(...points.map(({ row, column }) => ({ row, column, shape })));
    }
    const judgment = hasMove && !notes.judgment &&
      JUDGMENTS.find((judgment) => {
        const [wanted, degree] = JUDGMENT_PROPERTIES[judgment];
        return name === wanted && (value.trim() || (degree && "1")) === degree;
      });
    return judgment && (notes.judgment = judgment);
  };
  const properties = all.flatMap((property) => {
    const left = property.filter((value, index) => index === 0 || !take(property[0], value));
    return left.length === 1 ? [] : [left.length === property.length ? property : left as unknown as Property];
  });
  return properties.length > 0 ? { ...notes, properties: properties.slice() } : notes;
}

/** A name may come more than once. */
export function propertiesOf(notes: Notes, letters: (point: Point) => string): Property[] {
  const { comment, marks, labels = [], shapes = [], properties = [] } = notes;
  const judgment = notes.judgment ?? (marks?.length ? "bad" : undefined);
  return [
    ...judgment ? [JUDGMENT_PROPERTIES[judgment]] : [],
    ...labels.map((label): Property => ["LB", `${letters(label)}:${label.text}`]),
    ...shapes.map((shape): Property => [SHAPE_NAMES[shape.shape], letters(shape)]),
    ...properties,
    ...comment ? [["C", comment] as const] : [],
  ];
}
