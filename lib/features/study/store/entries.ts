/** The entries of a study's log, and its places, as JSON. */
import { COLORS } from "../../../gomoku/board.ts";
import { formatMove, formatPoint } from "../../../gomoku/coordinates.ts";
import { JUDGMENTS, MARKS, SHAPES } from "../../../gomoku/history/tree.ts";
import type { Change, StudyPlace } from "../model/edits.ts";
import type { Entry } from "../model/journal.ts";
import { Fields } from "../../../records/save/fields.ts";
import { movesOf, pointsOf } from "../../../records/save/save.ts";

const TYPES = ["add", "promote", "delete", "comment", "judge", "label", "shape", "review", "chapter"] as const;

export function placeFields({ chapter, path }: StudyPlace): object {
  return { chapter, moves: path.map(formatMove) };
}

export function parsePlace(fields: Fields): StudyPlace {
  return { chapter: fields.text("chapter"), path: movesOf(fields, "moves") };
}

function changeFields(change: Change): object {
  if (change.type === "review") {
    return { ...change, lines: change.lines.map((line) => ({ moves: line.map(formatMove) })) };
  }
  if (change.type !== "chapter") return change;
  const { stones, ...rest } = change;
  const pointsFor = (wanted: string): string[] => stones.filter(({ color }) => color === wanted).map(formatPoint);
  return { ...rest, black: pointsFor("black"), white: pointsFor("white") };
}

/** All of it but its id. */
export function formatEntry(entry: Entry): string {
  if ("undoes" in entry) return JSON.stringify({ undoes: entry.undoes });
  return JSON.stringify({ ...changeFields(entry.edit), ...placeFields(entry.edit), path: undefined });
}

export function parseChange(fields: Fields): Change {
  const type = fields.choice("type", TYPES);
  const items = (name: string): Fields[] => fields.list(name).map((item) => new Fields(item, `Each of "${name}"`));
  const point = () => ({
    row: fields.object("point").integer("row"),
    column: fields.object("point").integer("column"),
  });
  switch (type) {
    case "comment":
      return { type, text: fields.text("text"), was: fields.text("was") };
    case "judge":
      return { type, judgment: fields.has("judgment") ? fields.choice("judgment", JUDGMENTS) : undefined };
    case "label":
      return { type, point: point(), text: fields.text("text") };
    case "shape":
      return { type, point: point(), shape: fields.has("shape") ? fields.choice("shape", SHAPES) : undefined };
    case "review": {
      const verdicts = items("verdicts").map((verdict) => ({
        paragraph: verdict.text("paragraph"),
        marks: verdict.texts("marks").flatMap((text) => MARKS.filter((mark) => mark === text)),
      }));
      return { type, verdicts, lines: items("lines").map((line) => movesOf(line, "moves")) };
    }
    case "chapter": {
      const stones = COLORS.flatMap((color) => pointsOf(fields, color).map((point) => ({ ...point, color })));
      return { type, stones, turn: fields.choice("turn", COLORS) };
    }
    default:
      return { type };
  }
}

export function parseEntry(id: string, text: string): Entry {
  const fields = new Fields(JSON.parse(text), "An edit");
  return fields.has("undoes")
    ? { id, undoes: fields.text("undoes") }
    : { id, edit: { ...parsePlace(fields), ...parseChange(fields) } };
}
