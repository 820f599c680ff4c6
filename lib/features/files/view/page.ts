/** What a browser says about files. */
import { RULE_SET_NAMES } from "../../../gomoku/rules/rule_sets.ts";
import type { Message } from "../../../session/message.ts";
import { describeNote } from "../../../ui/notes.ts";
import { MY_GAMES } from "../../menu/view/menu.ts";
import { MOST_GAMES_OFFERED, type OpenedFile } from "../model.ts";

export const FILE_WORDS = {
  choose: "Choose a file",
  drop: "or drop one here",
  paste: "Or paste a record, or a list of moves",
  example: "h8 i9 j10",
  open: "Open",
  pasted: "Pasted record",
  charset: "Charset of the text",
  rules: "Rules",
  files: "Choose files",
  importAll: `Add all to ${MY_GAMES}`,
  folder: "Choose a folder",
  solve: "Solve as puzzles",
  gone: "That file is no longer open. Choose it again.",
  offlineOnly: "This is from renju.net, whose terms forbid showing its games online. Start Fives without --host to " +
    "see it on its own computer.",
} as const;

/** By their labels, with none for the usual. */
export const CHARSETS: Readonly<Record<string, string>> = {
  "": "As in the file",
  "gbk": "Simplified Chinese (gbk)",
  "big5": "Traditional Chinese (big5)",
  "shift_jis": "Japanese (shift_jis)",
  "euc-kr": "Korean (euc-kr)",
  "windows-1251": "Cyrillic (windows-1251)",
  "windows-1250": "Central European (windows-1250)",
  "windows-1252": "Western European (windows-1252)",
  "windows-1257": "Baltic (windows-1257)",
};

export const RULE_CHOICES: Readonly<Record<string, string>> = {
  "": CHARSETS[""],
  ...Object.fromEntries(RULE_SET_NAMES.map((name) => [name, name])),
};

export function openedFileMessage({ hasMore, problem }: OpenedFile): Message | undefined {
  if (problem) return { text: describeNote(problem, "web"), tone: "error" };
  if (hasMore) return { text: `These are its first ${MOST_GAMES_OFFERED} games. Add them all to search the rest.` };
}
