import { isPass, type Move, sameMove } from "../../../gomoku/board.ts";
import { treeAt } from "../../../gomoku/cursor.ts";
import { fullComment, type GameTree, type TreeNode } from "../../../gomoku/tree.ts";
import type { SqlValue } from "../../../host/host.ts";
import type { FileNode } from "../../../records/loose_nodes.ts";
import type { Step } from "../../../store/batches.ts";
import { atPlace, cursorOf, placeOf, type StudyPlace, withoutVerdicts } from "../../study/model/edits.ts";
import { chaptersAfter, type Journal, standingEdits } from "../../study/model/journal.ts";
import { placeFields } from "../../study/store/entries.ts";
import { type Fact, FACTS, startFact } from "./facts.ts";
import { BookPosition, NO_CELL } from "./position.ts";

/** Goes through a record's positions, for what is said of each. */

/** One of a record's positions. It is good only until the next is asked for. */
export interface Visit {
  readonly position: BookPosition;
  readonly node: FileNode;
  /** The moves that led here, and those that can follow. */
  readonly path: readonly Move[];
  readonly children: readonly (FileNode & { readonly move: Move })[];
}

/** A large library is read from its bytes, without the referee: a move of it is checked when it is shown. */
export function* visitsOf({ start, root }: GameTree): Generator<Visit> {
  const position = BookPosition.of(start);
  const path: Move[] = [];
  const pending: FileNode[][] = [[(root as FileNode).unread ?? root]];
  while (pending.length > 0) {
    const node = pending.at(-1)!.pop();
    if (!node) {
      pending.pop();
      if (path.pop()) position.takeBack();
      continue;
    }
    const all = (node.unread ?? node).children;
    if (pending.length > 1) path.push(node.move!), position.play(node.move!, all[0]?.move?.color);
    const children = all.filter((child): child is Visit["children"][number] =>
      child.move !== undefined && (isPass(child.move) || position.isFree(child.move))
    );
    yield { position, node, path, children };
    pending.push(children.toReversed());
  }
}

export function* factsOfTree(tree: GameTree, onPosition: () => void): Generator<Fact> {
  yield startFact(tree.start);
  for (const { position, node, children } of visitsOf(tree)) {
    const { key } = position;
    const comment = fullComment(node as TreeNode).trim();
    const labels = node.labels?.filter((label) => position.isOnBoard(label)) ?? [];
    onPosition();
    if (comment) yield { key, kind: FACTS.comment, cell: NO_CELL, text: comment };
    for (const label of labels) yield { key, kind: FACTS.move, cell: position.cellOf(label), text: label.text };
    for (const { move } of children) {
      if (!labels.some((label) => sameMove(label, move))) {
        yield { key, kind: FACTS.move, cell: position.cellOf(move), text: "" };
      }
    }
  }
}

/** Of a larger study, only what the player has written is read. The rest is for `book import`. */
const MOST_NODES_READ = 5000;

function* notedPlaces(
  { contents, steps }: Journal,
): Generator<{ position: BookPosition; node: FileNode; place: StudyPlace }> {
  const study = chaptersAfter({ contents, steps });
  for (const [chapter, cursor] of study.chapters) {
    for (const { position, node, path } of visitsOf(treeAt(cursor)).take(MOST_NODES_READ)) {
      yield { position, node, place: { chapter, path } };
    }
  }
  for (const { edit } of standingEdits(contents.entries)) {
    if (edit.type !== "comment" && edit.type !== "label") continue;
    const found = atPlace(study, edit);
    const { game, node } = cursorOf(found);
    yield { position: BookPosition.of(game), node, place: placeOf(found) };
  }
}

/** The step that replaces what the book has of a study's notes. */
export function readingStep(uid: string, journal: Journal): Step {
  const notes = new Map<string, SqlValue[]>();
  for (const { position, node, place } of notedPlaces(journal)) {
    // What a review said is about one game, and the book has better figures.
    const comment = withoutVerdicts(fullComment(node as TreeNode));
    const texts = [
      { text: comment, cell: NO_CELL },
      ...node.labels?.filter((label) => position.isOnBoard(label)).map((label) => ({
        text: label.text,
        cell: position.cellOf(label),
      })) ?? [],
    ];
    for (const { text, cell } of texts.filter(({ text }) => text)) {
      notes.set(`${position.key} ${cell} ${text}`, [position.key, uid, cell, text, JSON.stringify(placeFields(place))]);
    }
  }
  return (database) => {
    database.run("DELETE FROM study_notes WHERE study = ?", uid);
    for (const note of notes.values()) database.run("INSERT INTO study_notes VALUES (?, ?, ?, ?, ?)", ...note);
    // Another window may have written since.
    database.run(
      "UPDATE studies SET is_indexed = (SELECT count(*) FROM edits WHERE study = ?1) = ?2 WHERE uid = ?1",
      uid,
      journal.contents.entries.length,
    );
  };
}
