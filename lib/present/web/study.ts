/** The analysis board's controls in a browser. */
import type { Judgment } from "../../gomoku/tree.ts";
import type { Study } from "../../play/gomoku/study.ts";
import type { FileFormat } from "../../records/write.ts";
import { plural } from "../../text.ts";
import { BROWSER_BOARD_HELP } from "../browser.ts";
import { studyHelp } from "../gomoku/study_keys.ts";
import type { Help } from "../message.ts";

export interface Control {
  readonly label: string;
  /** With spaces between. The first is shown. */
  readonly keys?: string;
}

/** By the names of their commands. */
export const STUDY_CONTROLS = {
  start: { label: "To the start", keys: "Home" },
  back: { label: "A move back", keys: ", < ArrowLeft" },
  on: { label: "A move on", keys: ". > ArrowRight" },
  end: { label: "To the end", keys: "End" },
  previousVariation: { label: "Previous variation", keys: "[" },
  nextVariation: { label: "Next variation", keys: "]" },
  previousChapter: { label: "Previous chapter", keys: "{" },
  nextChapter: { label: "Next chapter", keys: "}" },
  engine: { label: "Engine", keys: "e" },
  threat: { label: "Threat", keys: "t" },
  defences: { label: "Defences", keys: "d" },
  explorer: { label: "Explorer", keys: "o" },
  games: { label: "Games", keys: "@" },
  nextLine: { label: "Next line", keys: "l" },
  keep: { label: "Insert", keys: "i" },
  leave: { label: "Leave the line", keys: "Esc" },
  askComment: { label: "Comment", keys: "c" },
  delete: { label: "Delete", keys: "x" },
  undo: { label: "Undo", keys: "u" },
  more: { label: "More", keys: "m" },
  promote: { label: "Make main line", keys: "^" },
  nextJudgment: { label: "Next judgment", keys: "!" },
  markPoints: { label: "Mark points", keys: "*" },
  labelPoints: { label: "Label points", keys: '"' },
  stopMarking: { label: "Done", keys: "Esc" },
  pass: { label: "Pass" },
  turn: { label: "Turn", keys: "r" },
  mirror: { label: "Mirror", keys: "|" },
  numbers: { label: "Move numbers", keys: "#" },
  edit: { label: "Set up", keys: "s" },
  playOn: { label: "Play on", keys: "p" },
  review: { label: "Review main line", keys: "R" },
  original: { label: "Original", keys: "&" },
  copy: { label: "Copy moves", keys: "y" },
  askMoves: { label: "Paste moves", keys: "v" },
  askFormat: { label: "Download", keys: "w" },
  help: { label: "Help", keys: "?" },
  color: { label: "Other colour", keys: "c" },
  side: { label: "Side to move", keys: "t" },
  clear: { label: "Clear", keys: "x" },
  done: { label: "Study this position", keys: "s" },
  cancel: { label: "Cancel", keys: "Esc" },
} as const satisfies Record<string, Control>;

export type StudyControl = keyof typeof STUDY_CONTROLS;

export const MORE_CONTROLS: readonly { readonly title: string; readonly controls: readonly StudyControl[] }[] = [
  { title: "Moves", controls: ["promote", "previousVariation", "nextVariation", "pass"] },
  { title: "Board", controls: ["markPoints", "labelPoints", "turn", "mirror", "numbers"] },
  { title: "Position", controls: ["edit", "playOn", "review", "original", "copy", "askMoves", "askFormat"] },
];

export const STUDY_WORDS = {
  studies: "Your studies",
  aboutStudies: "Try moves with the engine's help. A study saves itself as you change it.",
  moves: "Moves",
  noMoves: "No moves yet. You play both colours.",
  lines: "The engine's lines",
  judge: "Judge the move",
  hasComment: "with a comment",
  adding: "Stones to add",
  turn: "To move",
  aboutEditor: "Choose an empty point to add a stone, or a stone to remove it. The position starts a new chapter, " +
    "and the moves that you had are kept in theirs.",
  marking: "Choose a point to mark it. Choose it again for the next shape, and after the last for none.",
  labelling: "Choose a point to give it a label, or to change the one that it has.",
  offlineOnly: "This is from renju.net, whose terms forbid showing its games online. Start Fives without --host to " +
    "see it on its own computer.",
} as const;

export const JUDGMENT_NAMES: Record<Judgment, string> = {
  "good": "Good",
  "very-good": "Very good",
  "bad": "Bad",
  "very-bad": "Very bad",
  "doubtful": "Doubtful",
  "interesting": "Interesting",
};

export const DOWNLOAD_FORMATS: Record<FileFormat, { readonly label: string; readonly note: string }> = {
  sgf: { label: "SGF", note: "with variations, comments and marks; most programs read it" },
  lib: { label: "RenLib", note: "an opening library, for 15x15" },
  json: { label: "Fives (json)", note: "everything, on a board of any size" },
  psq: { label: "Piskvork (psq)", note: "the main line only" },
  moves: { label: "Move list", note: "the main line, as plain text" },
};

export function describeCopiedMoves(position: string): string {
  return `Copied: ${position.length > 200 ? `${position.slice(0, 200)}...` : position}`;
}

export function describeLatestGames(count: number): string {
  return `These are the latest ${plural(count, "game")}.`;
}

const STUDY_KEYS: Help["keys"] = [
  [",  .  Home  End", "a move back, a move on, the start, the end"],
  ["[  ]  {  }", "the previous or next variation; chapter"],
  ["l  i  Esc", "look at the engine's next line; insert it as a variation; leave it"],
  ["t  d", "what is the threat? which defences hold?"],
  ["e  #", "the engine on or off; move numbers"],
  ["^  x  u", "make this the main line; delete from here; undo"],
  ['c  !  *  "', "write a comment; judge the move; mark points; label them"],
  ["s  p", "set up a position, as a new chapter; play on against the bot"],
  ["o  @", "the explorer: what was played here; those games"],
  ["r  |  &", "turn or mirror the board; open the original, without your changes"],
  ["y  v  w", "copy the moves; paste or type moves; download a file"],
];

const SIGNS = "On the board: 62% is the chance of the side to move, and W or L a proved win or loss. Faint numbered " +
  "stones play out a proved win or a threat. A ring with a dot is the next move, and a plain ring a variation. ok " +
  "holds, ~ only delays, ? is not settled. A number on purple counts the collection's games.";

const EDITOR_KEYS: Help["keys"] = [
  ["click  Enter", "add a stone, or remove one"],
  ["c  t", "change the colour of the stones to add; the side to move"],
  ["x", "clear the board"],
  ["s  Esc", "study this position; leave it as it was"],
];

export function browserStudyHelp(study: Study): Help {
  const help = studyHelp(study);
  return study.editor
    ? { ...help, keys: EDITOR_KEYS }
    : { ...help, keys: [...BROWSER_BOARD_HELP, ...STUDY_KEYS], note: SIGNS };
}
