/** What a study holds, and the edits that change it. A store keeps the edits, and so never rewrites a tree. */
import type { Color, Pass, Point, Stone } from "../../gomoku/board.ts";
import { annotate, atEndOf, atStart, type Cursor, discard, goAlong, promote } from "../../gomoku/cursor.ts";
import { setUpGame } from "../../gomoku/setup.ts";
import type { GameTree, Notes } from "../../gomoku/tree.ts";
import { scramble } from "../../random.ts";

/** A chapter is a starting position and its tree. The editor adds one, so that no variation is lost to it. */
export interface Chapters {
  /** By their ids, in the order in which they were added. */
  readonly chapters: ReadonlyMap<string, Cursor>;
  readonly chapter: string;
}

export interface StudyPlace {
  readonly chapter: string;
  readonly path: readonly (Point | Pass)[];
}

export type OwnNotes = Pick<Notes, "comment" | "judgment" | "labels" | "shapes">;

export type Change =
  | { readonly type: "add" | "promote" | "delete" }
  | { readonly type: "note"; readonly notes: OwnNotes }
  | { readonly type: "chapter"; readonly stones: readonly Stone[]; readonly turn: Color };

export type Edit = StudyPlace & Change;

/** The same stones and side to move give the same id, in any order. */
export function chapterId(stones: readonly Stone[], turn: Color): string {
  const keys = stones.map(({ row, column, color }) => row << 12 | column << 1 | Number(color === "white"));
  const sum = (salt: number): string =>
    keys.reduce((total, key) => (total + scramble(scramble(key + 1) ^ salt)) >>> 0, 0).toString(36);
  return `${turn}-${sum(1)}-${sum(2)}`;
}

export function chaptersOf(tree: GameTree): Chapters {
  const chapter = chapterId(tree.start.setup, tree.start.turn);
  return { chapters: new Map([[chapter, atStart(tree)]]), chapter };
}

export function cursorOf({ chapters, chapter }: Chapters): Cursor {
  return chapters.get(chapter)!;
}

export function withCursor({ chapters, chapter }: Chapters, cursor: Cursor): Chapters {
  return { chapters: new Map(chapters).set(chapter, cursor), chapter };
}

/** A place in a chapter that has been deleted is not gone to. */
export function atPlace(study: Chapters, { chapter, path }: StudyPlace): Chapters {
  const cursor = study.chapters.get(chapter);
  return cursor ? withCursor({ chapters: study.chapters, chapter }, goAlong(cursor, path)) : study;
}

/** Goes to an edit's place and makes it. The first chapter cannot be deleted. */
export function applyEdit(study: Chapters, edit: Edit): Chapters {
  const { chapter } = edit;
  if (edit.type === "chapter" && !study.chapters.has(chapter)) {
    const start = setUpGame(cursorOf(study).game.settings, edit.stones, edit.turn);
    return "code" in start ? study : atPlace(withCursor({ ...study, chapter }, atEndOf(start)), edit);
  }
  if (!study.chapters.has(chapter)) return study;
  const there = atPlace(study, edit);
  const cursor = cursorOf(there);
  if (edit.type === "promote") return withCursor(there, promote(cursor));
  if (edit.type === "note") {
    const { comment, judgment, labels, shapes } = edit.notes;
    return withCursor(there, annotate(cursor, { comment, judgment, labels, shapes }));
  }
  if (edit.type !== "delete") return there;
  const [first] = there.chapters.keys();
  if (cursor.trail || chapter === first) return withCursor(there, discard(cursor));
  return { chapters: new Map([...there.chapters].filter(([id]) => id !== chapter)), chapter: first };
}
