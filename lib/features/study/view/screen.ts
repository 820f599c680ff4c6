/** The screen of the analysis board. */
import type { Color } from "../../../gomoku/board.ts";
import { depthOf, nodesBack } from "../../../gomoku/cursor.ts";
import { mainLine, type MoveNode } from "../../../gomoku/tree.ts";
import { describeOutcome } from "../../../gomoku/wording.ts";
import type { Message } from "../../../session/message.ts";
import { capitalized } from "../../../text.ts";
import type { BoardPicture } from "../../../ui/board.ts";
import { describeTurn, type Heading, headingOf } from "../../../ui/phrases.ts";
import { describeWorth } from "../../book/view.ts";
import type { StudyAction } from "../model/actions.ts";
import { cursorOf } from "../model/edits.ts";
import { UNTITLED } from "../model/naming.ts";
import { isAboutThreat, linesOf, type Study } from "../model/study.ts";
import { mostFifths } from "../model/workbench.ts";
import { studyBoard } from "./board.ts";
import { describeTotal, exploredOf, nextMoveRows } from "./explorer.ts";
import {
  commentOf,
  describeAnswer,
  describeAside,
  describeChapter,
  describeEvaluation,
  describeFacts,
  describePlace,
  nameMoves,
  nameNode,
  noticeMessage,
  shown,
} from "./phrases.ts";
import { describeOutside, describeWorkbench } from "./workbench.ts";

/** A text that does something when it is chosen. */
export interface Link extends Message {
  readonly action: StudyAction;
}

export interface ExplorerView {
  readonly title: string;
  readonly hasGames: boolean;
  /** The first is the headings, and has no action. */
  readonly rows: readonly { readonly cells: readonly string[]; readonly action?: StudyAction }[];
}

export interface StudyView {
  readonly board: BoardPicture;
  readonly heading: Heading;
  readonly subtitle: string;
  readonly turn: { readonly color: Color; readonly text: string };
  readonly effort: string;
  readonly evaluation: { readonly text: string; readonly blackChance?: number };
  /** The rows to keep for the lines. */
  readonly lineCount: number;
  readonly lines: readonly { readonly worth: Message; readonly moves: readonly Link[] }[];
  /** The latest of those that led here, and the first of those that follow. A `+` says that one has alternatives. */
  readonly played: readonly Link[];
  readonly following: readonly Link[];
  /** The moves from here, if there are several. */
  readonly choices: { readonly title: string; readonly moves: readonly Link[] };
  readonly comment: readonly string[];
  readonly explorer?: ExplorerView;
  readonly status: Message;
  /** The status for a screen that has no room for the rest. */
  readonly statusAlone: Message;
}

const MOST_MOVES_LISTED = 100;

function evaluationOf(study: Study): StudyView["evaluation"] {
  const { findings: { best }, editor, isEngineOn } = study;
  const { turn, outcome } = cursorOf(study).game;
  if (editor) return { text: describeTurn(editor.turn) };
  if (outcome) return { text: describeOutcome(outcome), blackChance: { black: 1, white: 0, draw: 0.5 }[outcome] };
  if (!isEngineOn) return { text: "Engine off: e starts it." };
  const outside = describeOutside(study);
  if (outside) return { text: outside };
  if (!best) return { text: study.question === "best" ? "Thinking..." : "" };
  return { text: describeEvaluation(best, turn), blackChance: turn === "black" ? best.chance : 1 - best.chance };
}

function engineLines(study: Study): StudyView["lines"] {
  const { preview } = study;
  return linesOf(study).map((variation, rank) => {
    const isShown = (index: number): boolean =>
      preview?.count === index + 1 && nameMoves(study, preview.variation.line.slice(0, index + 1)) ===
        nameMoves(study, variation.line.slice(0, index + 1));
    return {
      worth: !isAboutThreat(study)
        ? { text: describeWorth(variation), tone: (variation.winIn ?? 0) < 0 ? "error" : "good" }
        : { text: "Threat", tone: "error" },
      moves: variation.line.map((move, index): Link => ({
        text: nameMoves(study, [move]),
        tone: isShown(index) ? "notable" : index === 0 ? "plain" : "muted",
        action: { type: "line", rank, count: index + 1 },
      })),
    };
  });
}

function movesOf(study: Study): Pick<StudyView, "played" | "following" | "choices"> {
  const cursor = cursorOf(study);
  const depth = depthOf(cursor);
  const link = (node: MoveNode, count: number, siblings: readonly MoveNode[]): Link => ({
    text: `${count}.${nameNode(study, node)}${siblings.length > 1 ? "+" : ""}`,
    tone: count === depth ? "notable" : count < depth ? "plain" : "muted",
    action: { type: "go", count },
  });
  const ahead = mainLine(cursor.node).take(MOST_MOVES_LISTED).toArray();
  const { children } = cursor.node;
  const choices = children.length < 2 ? [] : children.map((node): Link => ({
    text: nameNode(study, node),
    action: { type: "play", moves: [shown(study, node.move)] },
  }));
  return {
    played: nodesBack(cursor).take(MOST_MOVES_LISTED).map(({ node, siblings }, back) =>
      link(node, depth - back, siblings)
    )
      .toArray().reverse(),
    following: ahead.map((node, index) => link(node, depth + index + 1, (ahead[index - 1] ?? cursor.node).children)),
    choices: { title: "Next:", moves: study.preview ? [] : choices },
  };
}

function explorerOf(study: Study): ExplorerView {
  const found = exploredOf(study);
  if (typeof found === "string") return { title: found, hasGames: false, rows: [] };
  const rows = nextMoveRows(study, found).map((cells, index) => ({
    cells,
    action: index === 0 ? undefined : { type: "play" as const, moves: [shown(study, found.next[index - 1].move)] },
  }));
  return { title: describeTotal(found), hasGames: true, rows: rows.length > 1 ? rows : [] };
}

function turnOf(study: Study): StudyView["turn"] {
  const { editor, preview } = study;
  const { turn, outcome } = cursorOf(study).game;
  if (editor) return { color: editor.color, text: `Adding ${capitalized(editor.color)}'s stones` };
  if (preview) return { color: preview.start.turn, text: `A line for ${capitalized(preview.start.turn)}` };
  if (outcome) return { color: outcome === "draw" ? turn : outcome, text: "Game over" };
  return { color: turn, text: `${capitalized(turn)} to move` };
}

export function studyView(study: Study, showsNumbers = false, id?: string): StudyView {
  const { editor, preview, notice, title, findings: { best } } = study;
  const board = studyBoard(study, showsNumbers);
  const { outcome, settings } = board.game;
  const [evaluation, lines] = [evaluationOf(study), editor ? [] : engineLines(study)];
  const asked = describeAside(study) ?? describeAnswer(study) ?? describeWorkbench(study);
  const status: Message = notice
    ? noticeMessage(study, notice)
    : asked
    ? { text: asked, tone: "notable" }
    : { text: describePlace(study) };
  const comment = editor || preview ? [] : commentOf(study, id);
  return {
    board,
    heading: headingOf(editor ? "SET UP" : "STUDY", settings),
    subtitle: [describeChapter(study), title !== UNTITLED && title, describeFacts(study)].filter(Boolean).join(", "),
    turn: turnOf(study),
    effort: best?.depth && study.question === "best" && !editor && best.winIn === null ? `depth ${best.depth}` : "",
    evaluation,
    lineCount: study.question === "opening" ? mostFifths(study.openingRule) : study.lineCount,
    lines,
    ...editor ? { played: [], following: [], choices: { title: "", moves: [] } } : movesOf(study),
    comment,
    explorer: study.isExploring && !editor && !preview ? explorerOf(study) : undefined,
    status,
    statusAlone: notice || asked || outcome ? status : { text: `${status.text} ${evaluation.text}` },
  };
}
