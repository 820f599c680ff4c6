/** Edits and places as JSON. An edit names only the moves in which its place differs from the one before. */
import { COLORS, type Pass, type Point, sameMove } from "../gomoku/board.ts";
import { formatMove, formatPoint } from "../gomoku/coordinates.ts";
import { JUDGMENTS, SHAPES } from "../gomoku/tree.ts";
import type { Change, Edit, OwnNotes, StudyPlace } from "../play/gomoku/study_edits.ts";
import { Fields } from "../records/json_fields.ts";
import { movesOf, pointsOf } from "../records/save.ts";

export function placeFields({ chapter, path }: StudyPlace, before: readonly (Point | Pass)[] = []): object {
  let shared = 0;
  while (shared < Math.min(path.length, before.length) && sameMove(path[shared], before[shared])) shared++;
  return { chapter, shared, moves: path.slice(shared).map(formatMove) };
}

export function parsePlace(fields: Fields, before: readonly (Point | Pass)[] = []): StudyPlace {
  const path = before.slice(0, fields.integer("shared", 0, before.length)).concat(movesOf(fields, "moves"));
  return { chapter: fields.text("chapter"), path };
}

function changeFields(change: Change): object {
  if (change.type === "note") return change.notes;
  if (change.type !== "chapter") return {};
  const stones = COLORS.map((
    wanted,
  ) => [wanted, change.stones.filter(({ color }) => color === wanted).map(formatPoint)]);
  return { turn: change.turn, ...Object.fromEntries(stones) };
}

export function editsFields(edits: readonly Edit[]): object[] {
  return edits.map((edit, index) => ({
    type: edit.type,
    ...placeFields(edit, edits[index - 1]?.path),
    ...changeFields(edit),
  }));
}

function parseNotes(fields: Fields): OwnNotes {
  const onPoints = <Rest>(name: string, rest: (item: Fields) => Rest): (Point & Rest)[] | undefined =>
    !fields.has(name) ? undefined : fields.list(name).map((value) => {
      const item = new Fields(value, `An item of "${name}"`);
      return { row: item.integer("row"), column: item.integer("column"), ...rest(item) };
    });
  return {
    comment: fields.has("comment") ? fields.text("comment") : undefined,
    judgment: fields.has("judgment") ? fields.choice("judgment", JUDGMENTS) : undefined,
    labels: onPoints("labels", (item) => ({ text: item.text("text") })),
    shapes: onPoints("shapes", (item) => ({ shape: item.choice("shape", SHAPES) })),
  };
}

function parseChange(fields: Fields): Change {
  const type = fields.choice("type", ["add", "promote", "delete", "note", "chapter"] as const);
  if (type === "note") return { type, notes: parseNotes(fields) };
  if (type !== "chapter") return { type };
  const stones = COLORS.flatMap((color) => pointsOf(fields, color).map((point) => ({ ...point, color })));
  return { type, stones, turn: fields.choice("turn", COLORS) };
}

export function parseEdits(items: readonly unknown[]): Edit[] {
  const edits: Edit[] = [];
  for (const item of items) {
    const fields = new Fields(item, "An edit");
    edits.push({ ...parsePlace(fields, edits.at(-1)?.path), ...parseChange(fields) });
  }
  return edits;
}
