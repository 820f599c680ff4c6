/** What a study holds, and the edits that change it. A store keeps the edits, and so never rewrites a tree. */
import { type Color, type Pass, type Point, sameMove, samePoint, type Stone } from "../../../gomoku/board.ts";
import {
  annotate,
  atEndOf,
  atStart,
  back,
  type Cursor,
  depthOf,
  discard,
  goAlong,
  promote,
} from "../../../gomoku/cursor.ts";
import { historyOf } from "../../../gomoku/game.ts";
import { setUpGame } from "../../../gomoku/setup.ts";
import type { GameTree, Judgment, Mark, Notes, Shape, TreeNode } from "../../../gomoku/tree.ts";
import { paragraphsOf } from "../../../gomoku/tree_merge.ts";
import { scramble } from "../../../random.ts";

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

/** Each names only what it changes. An empty text, or no judgment or shape, takes away what was there. */
export type NoteChange =
  /** `was` is the comment that its writer saw. What has been added to that since is kept. */
  | { readonly type: "comment"; readonly text: string; readonly was: string }
  | { readonly type: "judge"; readonly judgment?: Judgment }
  | { readonly type: "label"; readonly point: Point; readonly text: string }
  | { readonly type: "shape"; readonly point: Point; readonly shape?: Shape["shape"] };

/** What a review found, in place of what an earlier one did. Its place is the end of the game. */
export interface ReviewChange {
  readonly type: "review";
  /** One for each move. */
  readonly verdicts: readonly { readonly paragraph: string; readonly marks: readonly Mark[] }[];
  /** The better lines and the tries, each from the start. */
  readonly lines: readonly StudyPlace["path"][];
}

export type Change =
  | { readonly type: "add" | "promote" | "delete" }
  | NoteChange
  | ReviewChange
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

/** How many of these moves the tree has, one after another from the start. */
function depthAlong(cursor: Cursor, path: StudyPlace["path"]): number {
  let node: TreeNode | undefined = back(cursor, Infinity).node;
  const missing = path.findIndex((move) => !(node = node!.children.find((child) => sameMove(child.move, move))));
  return missing < 0 ? path.length : missing;
}

/** Goes as far towards a place as the study has it, and adds nothing. A chapter that it lacks is not gone to. */
export function atPlace(study: Chapters, { chapter, path }: StudyPlace): Chapters {
  const cursor = study.chapters.get(chapter);
  if (!cursor) return study;
  return withCursor({ chapters: study.chapters, chapter }, goAlong(cursor, path.slice(0, depthAlong(cursor, path))));
}

/** A review ends each of its paragraphs with the chance. */
export function withoutVerdicts(comment: string | undefined): string {
  return paragraphsOf(comment).filter((said) => !/Black's chance: \S+%\.$/.test(said)).join("\n\n");
}

export function withVerdict(comment: string | undefined, paragraph: string): string {
  return [withoutVerdicts(comment), paragraph].filter(Boolean).join("\n\n");
}

function notesAfter({ comment = "", labels, shapes }: Notes, change: NoteChange): Notes {
  if (change.type === "judge") return { judgment: change.judgment };
  if (change.type === "comment") {
    const seen = new Set([change.was, change.text].flatMap((text) => paragraphsOf(text)));
    const unseen = paragraphsOf(comment).filter((paragraph) => !seen.has(paragraph));
    return { comment: [...unseen, change.text].filter(Boolean).join("\n\n") || undefined };
  }
  const { row, column } = change.point;
  const replaced = <Item extends Point>(items: readonly Item[] = [], added?: Item): Item[] | undefined => {
    const all = items.filter((item) => !samePoint(item, change.point)).concat(added ?? []);
    return all.length > 0 ? all : undefined;
  };
  if (change.type === "shape") {
    return { shapes: replaced(shapes, change.shape && { row, column, shape: change.shape }) };
  }
  return { labels: replaced(labels, change.text ? { row, column, text: change.text } : undefined) };
}

function reviewed(end: Cursor, { verdicts, lines }: ReviewChange): Cursor {
  const start = verdicts.reduceRight(
    (cursor, { paragraph, marks }) =>
      back(annotate(cursor, { comment: withVerdict(cursor.node.comment, paragraph), marks })),
    end,
  );
  return lines.reduce(goAlong, start);
}

/**
 * Goes to an edit's place and makes it. Moves that someone else has deleted meanwhile are put back for it, unless it
 * deletes them too. The first chapter cannot be deleted.
 */
export function applyEdit(study: Chapters, edit: Edit): Chapters {
  const { chapter, path } = edit;
  const start = edit.type === "chapter" && !study.chapters.has(chapter) &&
    setUpGame(cursorOf(study).game.settings, edit.stones, edit.turn);
  const before = start && !("code" in start) ? atEndOf(start) : study.chapters.get(chapter);
  if (!before || (edit.type === "delete" && depthAlong(before, path) < path.length)) return study;
  const cursor = goAlong(before, path);
  const leaving = (cursor: Cursor): Chapters => withCursor({ chapters: study.chapters, chapter }, cursor);
  // The rules of a game may have been corrected since, and forbid a move on the way.
  if (depthOf(cursor) < path.length) return leaving(cursor);
  switch (edit.type) {
    case "add":
    case "chapter":
      return leaving(cursor);
    case "promote":
      return leaving(promote(cursor));
    case "review":
      return leaving(reviewed(cursor, edit));
    case "delete": {
      const [first] = study.chapters.keys();
      if (cursor.trail || chapter === first) return leaving(discard(cursor));
      return { chapters: new Map([...study.chapters].filter(([id]) => id !== chapter)), chapter: first };
    }
    default:
      return leaving(annotate(cursor, notesAfter(cursor.node, edit)));
  }
}

export function placeOf(study: Chapters): StudyPlace {
  return { chapter: study.chapter, path: historyOf(cursorOf(study).game) };
}
