/**
 * A study is the tree that it began with and one log, which every tab and process adds to. Nothing leaves the log: an
 * undo is an entry too.
 */
import type { GameTree } from "../../../gomoku/history/tree.ts";
import { applyEdit, type Chapters, chaptersOf, type Edit, type StudyPlace } from "./edits.ts";

export type Entry = { readonly id: string } & ({ readonly edit: Edit } | { readonly undoes: string });

/** All that a study is made of, with its entries in the order in which they were committed. */
export interface Contents {
  readonly tree: GameTree;
  readonly entries: readonly Entry[];
}

/** An edit that stands. */
export interface Step {
  readonly id: string;
  /** Where undoing it leads. */
  readonly from: StudyPlace;
  readonly after: Chapters;
}

export interface Journal {
  readonly contents: Contents;
  readonly steps: readonly Step[];
}

/** Those that no standing undo has taken back. */
export function standingEdits(entries: readonly Entry[]): { readonly id: string; readonly edit: Edit }[] {
  const undone = new Set<string>();
  return entries.toReversed().flatMap((entry) => {
    if (undone.has(entry.id)) return [];
    if ("edit" in entry) return [entry];
    undone.add(entry.undoes);
    return [];
  }).reverse();
}

export function chaptersAfter({ contents, steps }: Journal): Chapters {
  return steps.at(-1)?.after ?? chaptersOf(contents.tree);
}

/** A chapter that someone else has deleted or undone meanwhile comes back, empty, for an edit in it. */
function withChapterFor({ type, chapter }: Edit, study: Chapters, { entries }: Contents): Chapters {
  if (type === "delete" || type === "chapter" || study.chapters.has(chapter)) return study;
  const [start] = entries.flatMap((entry) =>
    "edit" in entry && entry.edit.type === "chapter" && entry.edit.chapter === chapter ? [entry.edit] : []
  );
  return start ? applyEdit(study, { ...start, path: [] }) : study;
}

/** Of an earlier journal, as many steps are used again as have not changed. */
export function journalOf(contents: Contents, earlier?: Journal): Journal {
  const edits = standingEdits(contents.entries);
  const known = earlier?.contents.tree === contents.tree ? earlier.steps : [];
  const fork = known.findIndex(({ id }, index) => id !== edits[index]?.id);
  const steps = fork < 0 ? [...known] : known.slice(0, fork);
  for (const { id, edit } of edits.slice(steps.length)) {
    const before = chaptersAfter({ contents, steps });
    steps.push({ id, from: edit, after: applyEdit(withChapterFor(edit, before, contents), edit) });
  }
  return { contents, steps };
}

export function isSameStudy(first: Journal, second: Journal): boolean {
  return first.contents.tree === second.contents.tree && first.steps.at(-1) === second.steps.at(-1);
}
