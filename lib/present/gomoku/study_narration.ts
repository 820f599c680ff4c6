/** The analysis board in lines. */
import type { Point } from "../../gomoku/board.ts";
import { describeSettings } from "../../gomoku/wording.ts";
import type { FoundGames } from "../../play/collection.ts";
import { linesOf, positionShown, type Study } from "../../play/gomoku/study.ts";
import { cursorOf } from "../../play/gomoku/study_edits.ts";
import { isSameStudy } from "../../play/gomoku/study_journal.ts";
import { describeMisreading, printable } from "../../text.ts";
import { type Block, table } from "../document.ts";
import { gameTitle } from "./collection_view.ts";
import { colorAndLetter } from "./phrases.ts";
import { STUDY_TITLE } from "./study_links.ts";
import { studyBoard } from "./study_board.ts";
import { describeExploredGame, describeTotal, exploredOf, nextMoveRows } from "./study_explorer.ts";
import {
  commentOf,
  describeAnswer,
  describeAside,
  describeChapter,
  describeEvaluation,
  describePlace,
  describeWorth,
  greeting,
  JUDGMENT_SIGNS,
  nameMoves,
  nameNode,
  noticeMessage,
  ORIGINAL_HINTS,
} from "./study_phrases.ts";

const GAMES_SHOWN = 10;
const DEFENCE_SIGNS: Record<string, string> = { holding: "+", delaying: "~", unsettled: "?" };

const WORDS = [
  ["h8, h8 i9 j10, pass", "play for the side to move"],
  ["back [N], on [N]", "step through the moves, or through the engine's line"],
  ["start, end, go N", "go to the start, the end or move N"],
  ["next, previous", "another variation"],
  ["best", "the engine's best moves; engine gives them after every move"],
  ["threat, defences", "what the opponent threatens, and which moves hold"],
  ["line N [MOVES]", "look at the engine's line N; then keep it or leave it"],
  ["promote, delete, undo", "make this the main line; delete from here; undo a change"],
  ["comment [TEXT]", "write the comment, or remove it"],
  ["judge [SIGN]", `judge the move: ${Object.values(JUDGMENT_SIGNS).join(" ")}`],
  ["mark h8 [SHAPE]", "mark a point with a triangle, circle, square or cross"],
  ["label h8 [TEXT]", "label a point"],
  ["edit", "set up a position; then done or leave"],
  ["black, white, remove h8", "in the editor: add or remove stones; clear removes all"],
  ["side [COLOR]", "in the editor: who is to move"],
  ["chapter", "the next chapter"],
  ["turn, mirror, board [h8]", "turn, mirror or show the board"],
  ["copy, paste MOVES", "the position as a move list, out and in"],
  ["explore, open N", "what the collection's games played here; study one"],
  ["play", "play on from here against the bot, until you quit"],
  ["original", "study the file or game as it came, apart from these changes"],
  ["save FILE", "write a file; replace FILE writes over one"],
  ["quit", "leave the study, which saves itself"],
];

export const STUDY_WORDS: readonly Block[] = [table(WORDS, "ll")];
export const BACK_IN_STUDY = "Back on the analysis board.";

/** Says how a word is used, or that there is no such word. */
export function describeMisuse(word: string, line: string): string {
  const usage = WORDS.find(([words]) => words.split(", ").some((use) => use.split(" ")[0] === word));
  return usage
    ? `${describeMisreading(line, "understood")} Use ${usage[0]}: ${usage[1]}.`
    : `${describeMisreading(line, "a move or a command")} Type help for the commands.`;
}

export function describeExisting(path: string): string {
  return `${printable(path)} exists, and is unchanged. To write over it, type: replace ${printable(path)}`;
}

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
    ...study.notice ? [greeting(study, ORIGINAL_HINTS.word)!.text] : [],
    ...describeStudyPosition(study),
  ];
}

function describeFindings(study: Study): Block[] {
  const { question, findings: { best, threat, defences } } = study;
  if (question === "best") {
    if (!best) return ["The engine found nothing in its time."];
    const rows = linesOf(study).map((line, rank) => [`${rank + 1}.`, describeWorth(line), nameMoves(study, line.line)]);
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
    ...isAnswered(study) && !isAnswered(before) ? describeFindings(study) : [],
  ];
}

function gameRows({ games }: FoundGames): string[][] {
  return games.slice(0, GAMES_SHOWN).map((
    game,
    index,
  ) => [`${index + 1}.`, gameTitle(game), describeExploredGame(game)]);
}

export function describeExplored(study: Study): Block[] {
  const found = exploredOf(study);
  if (typeof found === "string") return [found];
  const moves = found.next.length > 0 ? [table(nextMoveRows(study, found), "lrr")] : [];
  return [`${describeTotal(found)}.`, ...moves, table(gameRows(found), "rll")];
}
