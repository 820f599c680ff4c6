/** The keys of the analysis board, its help, what it asks, and its place in the menu. */
import { describeSettings } from "../../gomoku/wording.ts";
import type { Study } from "../../play/gomoku/study.ts";
import { cursorOf } from "../../play/gomoku/study_edits.ts";
import type { ListedStudy } from "../../play/gomoku/study_session.ts";
import { fitsSgf } from "../../records/sgf_letters.ts";
import { capitalized, printable, quoted } from "../../text.ts";
import { type Help, HELP_AND_QUIT, type KeyHint, type Question } from "../message.ts";
import { GOMOKU_FORM } from "./form.ts";

export const NEW_STUDY = "New study";
export const UNTITLED = "Study";
export const COMMENT_TITLE = "Comment";
export const STUDY_QUESTIONS = {
  comment: "Comment:",
  label: "Label for this point:",
  paste: "Paste or type the moves from the start:",
} as const;

/** The part of the form for a new game that describes the board. */
export const STUDY_FORM: typeof GOMOKU_FORM = {
  ...GOMOKU_FORM,
  title: NEW_STUDY,
  fields: GOMOKU_FORM.fields.slice(0, 4),
};

const HELP: Help = {
  title: "Analysis board keys",
  keys: [
    ["click, arrows, Enter", "play for the side to move"],
    ["h8 i9 Enter", "type moves"],
    [",  .  Home  End", "a move back, a move on, the start, the end"],
    ["[  ]  {  }", "the previous or next variation; chapter"],
    ["Tab  i", "look at the engine's next line; insert it as a variation"],
    ["t  d", "what is the threat? which defences hold?"],
    ["e  #", "the engine on or off; move numbers"],
    ["^  x  u", "make this the main line; delete from here; undo"],
    ["c  ~  !", "write a comment; read all of it; judge the move"],
    ['*  "', "mark the point under the cursor; label it"],
    ["s", "set up a position, as a new chapter"],
    ["o  @", "the explorer: what was played here; those games"],
    ["r  |  +  -  g", "turn, mirror, zoom the board; go to a point"],
    ["y  v  w", "copy the moves, paste moves, write a file"],
    ["p  &", "play on against the bot; open the original, unchanged"],
    ["Esc  q", "back, quit; the study saves itself"],
  ],
  note: "On the board: 62 is the chance of the side to move, and W or L a proved win or loss. Numbered squares " +
    "play out a proved win or a threat. ++ is the next move and + a variation. ok holds, ~ only delays, ? is " +
    "not settled. * was played in the collection.",
};

const EDITOR_HELP: Help = {
  title: "Editor keys",
  keys: [
    ["click, arrows, Enter", "add a stone, or remove one; or type h8, or h8 i9 j10"],
    ["Tab", "change the colour of the stones to add"],
    ["t", "change the side to move"],
    ["x", "clear the board"],
    ["s", "study this position"],
    ["Esc", "leave the position as it was"],
  ],
  note: "The position starts a new chapter. The moves that you had are kept in theirs: { and } go between them.",
};

export function studyHelp({ editor }: Study): Help {
  return editor ? EDITOR_HELP : HELP;
}

function ownKeys({ editor, preview, isExploring, chapters }: Study): KeyHint[] {
  const steps: KeyHint[] = [[",", "back"], [".", "on"]];
  if (editor) return [["Tab", "colour"], ["t", "side to move"], ["x", "clear"], ["s", "done"], ["Esc", "cancel"]];
  if (preview) return [...steps, ["Tab", "next line"], ["i", "insert"], ["Esc", "leave the line"], ["p", "play on"]];
  return [
    ...steps,
    ...isExploring ? [["@", "games"], ["o", "close"]] as const : [],
    ["Tab", "line"],
    ["t", "threat"],
    ["d", "defences"],
    ...isExploring ? [] : [["o", "explorer"]] as const,
    ["c", "comment"],
    ["]", "variation"],
    ...chapters.size > 1 ? [["}", "chapter"]] as const : [],
    ["x", "delete"],
    ["u", "undo"],
    ["s", "set up"],
    ["p", "play on"],
    ["w", "write"],
  ];
}

export function studyKeys(study: Study): KeyHint[] {
  return [...ownKeys(study), ...HELP_AND_QUIT];
}

export function studyFileQuestion(study: Study): Question {
  const text = fitsSgf(cursorOf(study).game.settings) ? "study.sgf" : "study.json";
  return { question: "Write to (.sgf, .lib or .json):", text };
}

export function askToReplace(path: string): string {
  return `${quoted(path)} exists. Replace it?`;
}

export function describeCopied(position: string): string {
  return position === "" ? "The board is empty." : `Copied, if your terminal allows it: ${position}`;
}

export function describeAdding(color: string): string {
  return `Adding ${capitalized(color)}'s stones`;
}

export function describeStudy({ title, settings, date }: ListedStudy): { label: string; note: string } {
  return { label: printable(title).slice(0, 40), note: `${describeSettings(settings)}, ${date}` };
}
