/** The actions that depend on what is there already, and those that a typed list of moves stands for. */
import { isPass, type Point, samePoint } from "../../gomoku/board.ts";
import { JUDGMENTS, SHAPES } from "../../gomoku/tree.ts";
import { parseMoves } from "../../records/move_list.ts";
import { linesOf, type Question, type Study } from "./study.ts";
import type { StudyAction } from "./study_actions.ts";
import { cursorOf } from "./study_edits.ts";
import { fromShown } from "./study_orientation.ts";

/** After the last comes none, and then the first again. */
function after<Item>(items: readonly Item[], item: Item | undefined): Item | undefined {
  return items[items.indexOf(item as Item) + 1];
}

/** The one of the items that is on a point of the board as it is shown. */
export function itemAt<Item extends Point>(study: Study, items: readonly Item[] = [], point: Point): Item | undefined {
  const own = fromShown(point, cursorOf(study).game.settings, study.orientation);
  return items.find((item) => samePoint(item, own));
}

export function nextJudgment(study: Study): StudyAction {
  return { type: "judge", judgment: after(JUDGMENTS, cursorOf(study).node.judgment) };
}

export function nextShape(study: Study, point: Point): StudyAction {
  return { type: "shape", point, shape: after(SHAPES, itemAt(study, cursorOf(study).node.shapes, point)?.shape) };
}

/** Shows the engine's next line from its first move. After the last it goes back to the position. */
export function nextLine(study: Study): StudyAction {
  const { preview } = study;
  const lines = linesOf(study);
  const rank = preview ? lines.findIndex(({ line }) => samePoint(line[0], preview.variation.line[0])) + 1 : 0;
  return preview && rank >= lines.length ? { type: "leave" } : { type: "line", rank };
}

/** Asks a question, or drops it if it is being answered. */
export function toggledQuestion(study: Study, question: Question): StudyAction {
  return study.question === question && !study.preview && !study.editor ? { type: "leave" } : { type: "ask", question };
}

/** Whether `leave` has anything to leave. */
export function isAside({ editor, preview, question }: Study): boolean {
  return editor !== null || preview !== null || question === "threat" || question === "defences";
}

/** Moves to play, or in the editor stones to add or remove. */
export function typedMoves({ editor }: Study, text: string): StudyAction {
  const moves = parseMoves(text);
  if (typeof moves === "string" || moves.length === 0) {
    return { type: "refused", refusal: { code: "unreadable", word: typeof moves === "string" ? moves : text } };
  }
  return editor
    ? { type: "put", points: moves.flatMap((move) => isPass(move) ? [] : [move]) }
    : { type: "play", moves };
}
