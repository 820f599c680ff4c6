/** What the analysis board says, on a screen and in lines alike. Every point is named as the board is shown. */
import type { Note } from "../../../failure.ts";
import type { Analysis, Variation } from "../../../gomoku/advisor.ts";
import { type Color, opponent, type Pass, type Point } from "../../../gomoku/board.ts";
import { formatMove, formatMoves } from "../../../gomoku/coordinates.ts";
import { depthOf, nodesBack } from "../../../gomoku/cursor.ts";
import { hasJustPassed } from "../../../gomoku/game.ts";
import { namedOpening } from "../../../gomoku/opening/names.ts";
import { fullComment, type Judgment, type MoveNode, type TreeNode } from "../../../gomoku/tree.ts";
import { describeNotAPoint, describeOutcome, describePassRefusal, describeRefusal } from "../../../gomoku/wording.ts";
import { OPENING_FACTS } from "../../../records/record.ts";
import type { Message } from "../../../session/message.ts";
import { capitalized, formatChance, plural, printable } from "../../../text.ts";
import { describeNote, type FrontEnd } from "../../../ui/notes.ts";
import { describeTurn, movesToWin } from "../../../ui/phrases.ts";
import type { BookComment } from "../../book/model/book.ts";
import { describeComment } from "../../book/view.ts";
import { cursorOf, placeOf } from "../model/edits.ts";
import { shownSettings, toShown } from "../model/orientation.ts";
import type { Defences, Study, StudyNotice, StudyObjection, StudyRefusal } from "../model/study.ts";

export const JUDGMENT_SIGNS: Record<Judgment, string> = {
  "good": "!",
  "very-good": "!!",
  "bad": "?",
  "very-bad": "??",
  "doubtful": "?!",
  "interesting": "!?",
};

export const ABOUT_EDITOR =
  "Choose an empty point to add a stone, or a stone to remove it. The position starts a new " +
  "chapter, and the moves that you had are kept in theirs.";

const DEFENCE_SIGNS = "ok holds, ~ only delays, ? is not settled.";

/** What the board's signs mean. Line mode says that beneath the board. */
export const SIGNS: Partial<Record<FrontEnd, string>> = {
  terminal:
    "On the board: 62 is the chance of the side to move, and W or L a proved win or loss. Numbered squares play " +
    `out a proved win or a threat. ++ is the next move and + a variation. ${DEFENCE_SIGNS} * was played in the collection.`,
  web: "On the board: 62% is the chance of the side to move, and W or L a proved win or loss. Faint numbered stones " +
    "play out a proved win or a threat. A ring with a dot is the next move, and a plain ring a variation. " +
    `${DEFENCE_SIGNS} A number on purple counts the collection's games.`,
};

/** More points than this are counted, not named. */
const MOST_NAMED = 12;

const OBJECTIONS: Record<StudyObjection, string> = {
  "at-start": "This is the start.",
  "at-end": "This is the end of the line.",
  "no-variation": "No move on the way here has a variation.",
  "is-main": "This is the main line already.",
  "no-move": "No move has been played here.",
  "no-undo": "There is no change to undo.",
  "no-line": "The engine has no such line to show.",
  "free-move": "This line gives the opponent two moves in a row, so it can only be looked at.",
  "no-chapter": "There is no other chapter. The editor adds one.",
  "no-position": "There are no moves in that.",
  "in-editor": "Finish setting up the position first.",
  "in-line": "This is the engine's line. Keep it or leave it first.",
  "not-editing": "Open the editor first.",
};

export function shown<Item extends Point | Pass>(study: Study, item: Item): Item {
  return toShown(item, cursorOf(study).game.settings, study.orientation);
}

export function nameMoves(study: Study, moves: readonly (Point | Pass)[]): string {
  return formatMoves(moves.map((move) => shown(study, move)));
}

/** A move with its judgment, such as `h8!?`. */
export function nameNode(study: Study, { move, judgment }: MoveNode): string {
  return formatMove(shown(study, move)) + (judgment ? JUDGMENT_SIGNS[judgment] : "");
}

function describeStudyRefusal(study: Study, refusal: StudyRefusal): string {
  const settings = shownSettings(cursorOf(study).game.settings, study.orientation);
  if ("point" in refusal) return describeRefusal({ ...refusal, point: shown(study, refusal.point) }, settings);
  if ("word" in refusal) return describeNotAPoint(refusal.word);
  const { code } = refusal;
  return code === "ended" || code === "no-passing" || code === "early-pass"
    ? describePassRefusal({ code }, settings)
    : OBJECTIONS[code];
}

export function noticeMessage(study: Study, notice: StudyNotice): Message {
  if (notice.kind === "refused") return { text: describeStudyRefusal(study, notice.refusal), tone: "error" };
  const text = {
    "found-again": "Your earlier changes to this study are here.",
    "reviewed": "The review's findings are now among your notes. Undo takes them out.",
    "gone": "The moves that you were at have been changed in another window.",
    "deleted": "Deleted, with all that followed. Undo brings it back.",
    "promoted": "This is now the main line.",
    "undone": "The last change is undone.",
    "new-chapter": "This position starts a new chapter. The others are kept.",
  }[notice.kind];
  return { text, tone: "notable" };
}

/** How each front end opens a study's file or game without the changes. */
const ORIGINAL_HINTS: Record<FrontEnd, string> = {
  terminal: "& opens the original.",
  line: "Type original to see it without them.",
  web: "Original, under More, opens it without them.",
};

/** What is said as a study opens: that it has been found again, and the notes on its file. */
export function greeting(study: Study, frontEnd: FrontEnd, notes: readonly Note[] = []): Message | undefined {
  const { notice, journal: { contents: { tree } } } = study;
  const hasOriginal = notice?.kind === "found-again" && tree.root.children.length > 0;
  const texts = [
    ...notice ? [noticeMessage(study, notice).text] : [],
    ...hasOriginal ? [ORIGINAL_HINTS[frontEnd]] : [],
    ...notes.map((note) => describeNote(note, frontEnd)),
  ];
  return texts.length > 0 ? { text: texts.join(" "), tone: "notable" } : undefined;
}

/** The last move, and whose turn it is. */
export function describePlace(study: Study): string {
  const cursor = cursorOf(study);
  const { game } = cursor;
  const [last] = nodesBack(cursor);
  const where = nodesBack(cursor).some(({ rank }) => rank > 0) ? " (a variation)" : "";
  const move = last ? `After ${depthOf(cursor)}.${nameNode(study, last.node)}${where}, ` : "";
  if (game.outcome) return move + describeOutcome(game.outcome).replace(/^The/, last ? "the" : "The");
  return move + describeTurn(game.turn) + (hasJustPassed(game) ? " Another pass draws." : "");
}

/** Which chapter this is, if there are several. */
export function nameChapter({ chapters, chapter }: Study): string {
  return chapters.size > 1 ? `Chapter ${[...chapters.keys()].indexOf(chapter) + 1} of ${chapters.size}` : "";
}

/** The renju opening, if it has a name. */
export function nameOpening(study: Study): string {
  const { game } = cursorOf(study);
  const opening = game.settings.rules === "renju" && namedOpening(game);
  return opening ? `${opening.name} (${opening.code})` : "";
}

export function describeChapter(study: Study): string {
  return [nameChapter(study), nameOpening(study)].filter(Boolean).join(", ");
}

/** The result, the event and the date of a game. */
export function describeFacts(study: Study): string {
  const { result, reason, event, date } = cursorOf(study).header;
  const outcome = result &&
    (result === "draw" ? "drawn" : `${capitalized(result)} won${reason === "time" ? " on time" : ""}`);
  return printable([outcome, event, date].filter(Boolean).join(", "));
}

/** What the book has of the position from files, engines and other places. `id` is the study's own. */
export function borrowedComments(study: Study, id?: string): BookComment[] {
  const [own, { path, chapter }] = [fullComment(cursorOf(study).node), placeOf(study)];
  return study.findings.book?.comments.filter(({ text, study: from }) =>
    !own.includes(text) &&
    !(from && from.id === id && from.place.chapter === chapter && formatMoves(from.place.path) === formatMoves(path))
  ) ?? [];
}

function openingFacts({ properties = [] }: TreeNode): string {
  const labels = {
    [OPENING_FACTS.rule]: "Opening rule",
    [OPENING_FACTS.swaps]: "swaps",
    [OPENING_FACTS.fifths]: "other fifth moves",
  };
  return properties.flatMap(([name, value]) => name in labels ? `${labels[name as keyof typeof labels]}: ${value}` : [])
    .join("; ");
}

/** What is written at the position, a paragraph to an item. At the start, that begins with what is said of the game. */
export function commentOf(study: Study, id?: string): string[] {
  const { node, trail, header } = cursorOf(study);
  const texts = [
    ...trail ? [] : [header.comment ?? "", openingFacts(node)],
    fullComment(node),
    ...borrowedComments(study, id).map(describeComment),
  ];
  return texts.flatMap((text) => text.split(/[\r\n]+/)).map((line) => printable(line).trim()).filter(Boolean);
}

export function describeEvaluation(
  { chance, winIn, drawsByPass }: Variation & Pick<Analysis, "drawsByPass">,
  turn: Color,
): string {
  if (drawsByPass) return `${capitalized(turn)} draws by passing`;
  if (winIn) return `${capitalized(winIn > 0 ? turn : opponent(turn))} wins in ${movesToWin(winIn)}`;
  const black = turn === "black" ? chance : 1 - chance;
  return `Black ${formatChance(black, 0)}, White ${formatChance(1 - black, 0)}`;
}

function describeDefences(study: Study, defences: Defences, isFinished: boolean): string {
  const { holding, delaying, unsettled, isEveryMove } = defences;
  const named = (points: readonly Point[]): string =>
    points.length > MOST_NAMED ? plural(points.length, "move") : nameMoves(study, points);
  const mayDraw = hasJustPassed(cursorOf(study).game);
  const isAllLost = holding.length + delaying.length + unsettled.length === 0;
  return [
    holding.length > 0 && `Holds: ${named(holding)}.`,
    delaying.length > 0 && `Fours that leave the threat standing: ${named(delaying)}.`,
    unsettled.length > 0 && `${isFinished ? "Not settled" : "Still trying"}: ${named(unsettled)}.`,
    mayDraw && "A pass draws the game.",
    isEveryMove
      ? isAllLost ? `${mayDraw ? "Every stone" : "Nothing holds: every move"} loses.` : "Every other move loses."
      : isAllLost
      ? "No move near the threat holds."
      : "Only moves near the threat are tried.",
  ].filter(Boolean).join(" ");
}

/** The answer so far to "what is the threat?" or "what holds?", while one of them is asked. */
export function describeAnswer(study: Study): string | undefined {
  const { question, findings: { threat, defences, finished } } = study;
  if (question !== "threat" && question !== "defences") return undefined;
  const other = capitalized(opponent(cursorOf(study).game.turn));
  const isFinished = finished?.includes(question) ?? false;
  if (threat === "none") return `No threat: even with a free move, ${other} has no win by fours and threes.`;
  if (!threat) {
    return isFinished ? `No threat of ${other}'s was proved, or ruled out.` : `Looking for a threat of ${other}'s...`;
  }
  const said = `${other} threatens to win in ${movesToWin(threat.winIn!)}, from ${nameMoves(study, [threat.line[0]])}.`;
  if (question === "threat") return said;
  return `${said} ${defences ? describeDefences(study, defences, isFinished) : "Trying the defences..."}`;
}

/** Where the player is in the engine's line, or what the editor will make. */
export function describeAside(study: Study): string | undefined {
  const { editor, preview } = study;
  if (editor) {
    const { outcome } = editor.game;
    return `Setting up: ${plural(editor.game.setup.length, "stone")}. ${
      outcome ? describeOutcome(outcome) : describeTurn(editor.turn)
    }`;
  }
  if (!preview) return undefined;
  const { start, count, variation } = preview;
  const name = start === cursorOf(study).game ? "The engine's line" : "The threat";
  const worth = describeEvaluation(variation, start.turn);
  return `${name} (${worth}), ${count} of ${variation.line.length}: ${
    nameMoves(study, variation.line.slice(0, count))
  }`;
}
