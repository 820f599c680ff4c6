/** The studies of the last release before this store: a card, a tree and a folder of journals for each. */
import { samePoint } from "../../gomoku/board.ts";
import { type GameTree, JUDGMENTS, type Notes, SHAPES } from "../../gomoku/history/tree.ts";
import type { Database } from "../../host/host.ts";
import {
  applyEdit,
  chaptersOf,
  cursorOf,
  type Edit,
  type NoteChange,
  type StudyPlace,
} from "../../features/study/model/edits.ts";
import { Fields } from "../../records/save/fields.ts";
import { malformed } from "../../records/record.ts";
import { addAlias, resolved } from "../schema.ts";
import { parseChange, parsePlace, placeFields } from "../../features/study/store/entries.ts";
import { addStudy, appendEntries, digestName } from "../../features/study/store/rows.ts";
import { formatTree, parseTree } from "../tree_text.ts";
import type { OldFile, OldFiles } from "./old_files.ts";
import type { Item } from "./old_games.ts";

/** An edit of a note gave all of the move's notes, changed or not. */
type OldEdit = Edit | (StudyPlace & { readonly type: "note"; readonly notes: Notes });

function parseNotes(fields: Fields): Notes {
  const onPoints = <Rest>(name: string, rest: (item: Fields) => Rest) =>
    (fields.has(name) ? fields.list(name) : []).map((value) => new Fields(value, `An item of "${name}"`))
      .map((item) => ({ row: item.integer("row"), column: item.integer("column"), ...rest(item) }));
  return {
    comment: fields.has("comment") ? fields.text("comment") : undefined,
    judgment: fields.has("judgment") ? fields.choice("judgment", JUDGMENTS) : undefined,
    labels: onPoints("labels", (item) => ({ text: item.text("text") })),
    shapes: onPoints("shapes", (item) => ({ shape: item.choice("shape", SHAPES) })),
  };
}

/** Each names only the moves in which its place differs from the one before. */
function parseEdits(file: Fields): OldEdit[] {
  let path: StudyPlace["path"] = [];
  return file.list("edits").map((item) => {
    const fields = new Fields(item, "An edit");
    const { chapter, path: rest } = parsePlace(fields);
    path = path.slice(0, fields.integer("shared", 0, path.length)).concat(rest);
    return {
      chapter,
      path,
      ...fields.text("type") === "note" ? { type: "note", notes: parseNotes(fields) } : parseChange(fields),
    };
  });
}

function changesBetween(before: Notes, after: Notes): NoteChange[] {
  const [was = "", text = ""] = [before.comment, after.comment];
  const changes: NoteChange[] = was === text ? [] : [{ type: "comment", text, was }];
  if (before.judgment !== after.judgment) changes.push({ type: "judge", judgment: after.judgment });
  const points = [before, after].flatMap(({ labels = [], shapes = [] }) => [...labels, ...shapes]);
  for (
    const { row, column } of points.filter((point, index) =>
      points.findIndex((each) => samePoint(each, point)) === index
    )
  ) {
    const point = { row, column };
    const [old, now] = [before, after].map(({ labels, shapes }) => ({
      text: labels?.find((label) => samePoint(label, point))?.text ?? "",
      shape: shapes?.find((shape) => samePoint(shape, point))?.shape,
    }));
    if (old.text !== now.text) changes.push({ type: "label", point, text: now.text });
    if (old.shape !== now.shape) changes.push({ type: "shape", point, shape: now.shape });
  }
  return changes;
}

/** The edits that lead to the study as it was last shown, each naming only what it changes. */
function editsFor(tree: GameTree, old: readonly OldEdit[]): Edit[] {
  let study = chaptersOf(tree);
  return old.flatMap((given) => {
    const { chapter, path } = given;
    if (given.type !== "chapter" && !study.chapters.has(chapter)) return [];
    const arrival: Edit = { type: "add", chapter, path };
    const changes = given.type === "note"
      ? changesBetween(cursorOf(applyEdit(study, arrival)).node, given.notes)
      : [given];
    const edits = changes.length > 0 ? changes.map((change) => ({ ...change, chapter, path })) : [arrival];
    study = edits.reduce(applyEdit, study);
    return edits;
  });
}

function checkedTree(id: string, text: string): GameTree {
  if (!id.startsWith(digestName(text))) throw malformed("The study's moves are damaged.");
  return parseTree(text);
}

/**
 * A study goes under the name that its tree has now, which may be a game's, and its old id leads there. One that was
 * begun afresh, or whose game has a study already, keeps its id.
 */
function uidFor(database: Database, id: string, text: string): string {
  const known = resolved(database, id);
  if (known !== id || id.includes("-")) return known;
  const uid = resolved(database, digestName(text));
  const isTaken = database.rows("SELECT 1 FROM studies WHERE uid IN (?, ?) AND is_edited", uid, id).length > 0;
  if (!isTaken) addAlias(database, id, uid);
  return isTaken ? id : uid;
}

function studyItem(files: OldFiles, { name, id, changed }: OldFile): Item {
  return () => {
    const treeName = `study-trees/${id.split("-")[0]}.json`;
    const tree = files.attempt(treeName, () => checkedTree(id, files.folder.read(treeName)));
    if (!tree) return undefined;
    const card = files.fields(name, (card) => ({
      title: card.text("title"),
      place: card.has("place") ? parsePlace(card.object("place")) : undefined,
    }));
    const edits = editsFor(tree, files.in(`study-${id}`).flatMap(({ name }) => files.fields(name, parseEdits) ?? []));
    const entries = edits.map((edit, index) => ({ id: `${id}.${index}`, edit }));
    const text = formatTree(tree);
    return (database) => {
      const uid = uidFor(database, id, text);
      addStudy(database, { uid, title: card?.title ?? id, tree, changed }, text);
      if (appendEntries(database, uid, entries, changed) === 0 || !card?.place) return;
      database.run("UPDATE studies SET place = ? WHERE uid = ?", JSON.stringify(placeFields(card.place)), uid);
    };
  };
}

/** A tree that a browser opened, and that was kept for its address. */
function addressItem(files: OldFiles, { name, id, changed }: OldFile): Item {
  return () =>
    files.fields(name, (fields) => {
      const [title, tree] = [fields.text("title"), checkedTree(id, fields.text("tree"))];
      const text = formatTree(tree);
      return (database) => void addStudy(database, { uid: uidFor(database, id, text), title, tree, changed }, text);
    });
}

export function oldStudies(files: OldFiles): Item[] {
  return [
    ...files.in("studies").map((card) => studyItem(files, card)),
    ...files.in("study-addresses").map((file) => addressItem(files, file)),
  ];
}
