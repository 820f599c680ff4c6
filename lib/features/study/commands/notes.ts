/** The commands that write on a study: judgments, comments, marks and labels. */
import { JUDGMENTS, SHAPES } from "../../../gomoku/history/tree.ts";
import { Controller } from "../../controller.ts";
import type { StudyAction } from "../model/actions.ts";
import { cursorOf } from "../model/edits.ts";
import { itemAt, type Study } from "../model/study.ts";
import { JUDGMENT_SIGNS } from "../view/phrases.ts";

/** All that a command needs of the analysis board's controller. */
export type OnBoard = Controller<Study, StudyAction>;

/** After the last comes none, and then the first again. */
const itemAfter = <Item>(items: readonly Item[], item?: Item): Item | undefined =>
  items[items.indexOf(item as Item) + 1];

const MARKING = "Choose a point to mark it. Choose it again for the next shape, and after the last for none.";
const LABELLING = "Choose a point to give it a label, or to change the one that it has.";
export function judgeAction({ state }: OnBoard, sign?: string): StudyAction | undefined {
  if (sign === undefined) return { type: "judge", judgment: itemAfter(JUDGMENTS, cursorOf(state).node.judgment) };
  const judgment = JUDGMENTS.find((name) => JUDGMENT_SIGNS[name] === sign);
  return judgment || sign === "" ? { type: "judge", judgment } : undefined;
}

/** What cannot be noted is refused before it is typed. */
const noting = (begin: (study: OnBoard) => unknown) => (study: OnBoard): unknown =>
  study.state.preview ? study.dispatch({ type: "comment", text: "" }) : begin(study);

export const comment = noting((study) => {
  const [seen, old] = [study.state, cursorOf(study.state).node.comment];
  const text = old && study.port.frontEnd === "terminal" ? `${old} ` : old ?? "";
  return study.port.ask(
    { question: "Comment:", text, isLong: true, mayBeEmpty: true },
    (text) => study.dispatch({ type: "comment", text, seen }),
  );
});

export const mark = noting((study) =>
  study.port.point(MARKING, (point, name) => {
    const old = itemAt(study.state, cursorOf(study.state).node.shapes, point)?.shape;
    const shape = name === undefined ? itemAfter(SHAPES, old) : SHAPES.find((shape) => shape === name.toLowerCase());
    return shape || !name ? study.dispatch({ type: "shape", point, shape }) : false;
  })
);

export const label = noting((study) =>
  study.port.point(LABELLING, (point) => {
    const seen = study.state;
    const text = itemAt(seen, cursorOf(seen).node.labels, point)?.text ?? "";
    return study.port.ask({ question: "Label for this point:", text, mayBeEmpty: true }, (text) =>
      study.dispatch({ type: "label", point, text, seen }));
  })
);
