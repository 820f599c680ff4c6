/** The analysis board in lines. */
import type { Point } from "../../../gomoku/board.ts";
import { describeSettings } from "../../../gomoku/wording.ts";
import { plural, printable } from "../../../text.ts";
import { type Block, table } from "../../../ui/document.ts";
import { colorAndLetter } from "../../../ui/phrases.ts";
import { describeWorth } from "../../book/view.ts";
import { STUDY_TITLE } from "../../menu/view/menu.ts";
import { cursorOf } from "../model/edits.ts";
import { isSameStudy } from "../model/journal.ts";
import { linesOf, positionShown, type Study } from "../model/study.ts";
import { studyBoard } from "./board.ts";
import {
  commentOf,
  describeAnswer,
  describeAside,
  describeChapter,
  describeEvaluation,
  describePlace,
  greeting,
  nameMoves,
  nameNode,
  noticeMessage,
} from "./phrases.ts";
import { describeOutside, describeWorkbench } from "./workbench.ts";

const DEFENCE_SIGNS: Record<string, string> = { holding: "+", delaying: "~", unsettled: "?" };

export function studyPrompt(study: Study): string {
  return study.editor ? "Editor" : `${study.preview ? "Line" : "Study"}, ${colorAndLetter(positionShown(study).turn)}`;
}

export function studyDiagram(study: Study, focus?: Point): Block {
  const { game, alarm, signs = [] } = studyBoard(study);
  const defences = signs.filter(({ kind }) => kind in DEFENCE_SIGNS);
  return {
    kind: "board",
    game,
    alarm,
    focus,
    signs: defences.map((sign) => ({ ...sign, text: DEFENCE_SIGNS[sign.kind] })),
  };
}

function describeNotes(study: Study): string[] {
  const { labels = [], shapes = [], children } = cursorOf(study).node;
  const marks = [
    ...labels.map((label) => `${nameMoves(study, [label])} "${printable(label.text)}"`),
    ...shapes.map((shape) => `${nameMoves(study, [shape])} ${shape.shape}`),
  ];
  return [
    [describeChapter(study), describePlace(study)].filter(Boolean).join(". "),
    ...commentOf(study).map((paragraph) => `  ${paragraph}`),
    ...marks.length > 0 ? [`Marked: ${marks.join(", ")}`] : [],
    ...children.length > 0 ? [`Next: ${children.map((node) => nameNode(study, node)).join(" ")}`] : [],
  ];
}

export function describeStudyPosition(study: Study, focus?: Point): Block[] {
  const aside = describeAside(study);
  return [studyDiagram(study, focus), ...aside ? [aside] : describeNotes(study)];
}

export function introduceStudy(study: Study): Block[] {
  return [
    `${STUDY_TITLE}: ${describeSettings(cursorOf(study).game.settings)}. Type moves, best, help or quit.`,
    ...study.notice ? [greeting(study, "line")!.text] : [],
    ...describeStudyPosition(study),
  ];
}

function describeFindings(study: Study): Block[] {
  const { question, findings: { best, threat, defences } } = study;
  const rows = linesOf(study).map((line, rank) => [`${rank + 1}.`, describeWorth(line), nameMoves(study, line.line)]);
  if (question === "opening" || question === "proof") {
    return [{ kind: "paragraph", text: describeWorkbench(study)! }, table(rows, "rrl")];
  }
  if (question === "best") {
    if (study.findings.outside) return [describeOutside(study)!];
    if (!best) return ["The engine found nothing in its time."];
    const depth = best.winIn === null ? ` (depth ${best.depth})` : "";
    return [`${describeEvaluation(best, cursorOf(study).game.turn)}${depth}.`, table(rows, "rrl")];
  }
  const isShaded = question === "defences" && defences;
  return [
    ...isShaded ? [studyDiagram(study), "+ holds, ~ only delays, ? is not settled."] : [],
    describeAnswer(study)!,
    ...typeof threat === "object" ? [`1. ${nameMoves(study, threat.line)}`] : [],
  ];
}

/** What to say of a change of state. */
export function narrateStudy(study: Study, before: Study): Block[] {
  const { notice, question } = study;
  const isMoved = study.orientation !== before.orientation || study.editor !== before.editor ||
    study.preview !== before.preview || cursorOf(study).game !== cursorOf(before).game;
  const isAnswered = ({ findings }: Study): boolean => findings.finished?.includes(question!) ?? false;
  return [
    ...isMoved ? describeStudyPosition(study) : !isSameStudy(study.journal, before.journal) ? describeNotes(study) : [],
    ...notice && notice !== before.notice ? [noticeMessage(study, notice).text] : [],
    ...study.isEngineOn !== before.isEngineOn ? [`The engine is ${study.isEngineOn ? "on" : "off"}.`] : [],
    ...study.round === before.round
      ? []
      : [describeWorkbench(study) ?? `Type best for the best ${plural(study.lineCount, "move")}.`],
    ...isAnswered(study) && !isAnswered(before) ? describeFindings(study) : [],
  ];
}
