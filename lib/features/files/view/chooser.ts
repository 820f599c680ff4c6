/** What the screens for choosing a file say. */
import { historyOf } from "../../../gomoku/game.ts";
import { namedOpening } from "../../../gomoku/opening/names.ts";
import type { FolderEntry } from "../../../host/host.ts";
import type { ReadGame } from "../../../records/read.ts";
import {
  BACK_KEY,
  type Help,
  HELP_AND_QUIT,
  type KeyHint,
  LEAVE_HELP,
  type Message,
  ROW_HELP,
} from "../../../session/message.ts";
import { printable } from "../../../text.ts";
import { describeNote } from "../../../ui/notes.ts";
import { gameCells } from "../../collection/view/report.ts";
import { MY_GAMES } from "../../menu/view/menu.ts";
import { MOST_GAMES_OFFERED, type OpenedFile, PARENT } from "../model.ts";

export const IMPORT_TITLE = "Import";
export const READING = "Reading...";
export const PATH_QUESTION = "Path:";
export const CHARSET_QUESTION = "Charset of the files' text (such as gbk, shift_jis or windows-1251):";

const LAST_KEYS = [BACK_KEY, ...HELP_AND_QUIT];

export function filesKeys(isImport: boolean): KeyHint[] {
  const choices: KeyHint[] = isImport
    ? [["Enter", "choose"], ["i", "import all in it"]]
    : [["Enter", "open"], ["i", "import"]];
  return [...choices, ["/", "type a path"], ["e", "charset"], ...LAST_KEYS];
}
export const FILES_HELP: Help = {
  title: "File keys",
  keys: [
    ...ROW_HELP,
    ["Enter, click", "go into the folder, or take the file"],
    ["Backspace", "go up a folder"],
    ["/", "type or paste a path"],
    ["i", `add the file, or all in the folder, to ${MY_GAMES}`],
    ["e", "name the charset of files whose text comes out wrong"],
    LEAVE_HELP,
  ],
  note: "Fives reads SGF, RenLib, renju.net, psq, pos, rec, Yixin, PlayOK and move lists.",
};

export const FILE_GAMES_KEYS: readonly KeyHint[] = [
  ["Enter", "study"],
  ["i", "import all"],
  ["z", "solve as puzzles"],
  ...LAST_KEYS,
];
export const FILE_GAMES_HELP: Help = {
  title: "Keys for a file of several games",
  keys: [...ROW_HELP, ["Enter, click", "study the game"], ["i", `add them all to ${MY_GAMES}`], [
    "z",
    "solve their positions as puzzles",
  ], LEAVE_HELP],
};

export function entryLabel({ name, isFolder }: FolderEntry): string {
  return name === PARENT ? `${PARENT}/  (up)` : `${printable(name)}${isFolder ? "/" : ""}`;
}

export function askToImportFolder(path: string): string {
  return `Import everything in ${printable(path)} and the folders below it?`;
}

export function describeCharset(charset: string): string {
  return `Files will be read as ${charset}.`;
}

export function fileGameCells(read: ReadGame): string[] {
  if (!read.ok) return [`${read.number}`, "", "", "unreadable"];
  const { tree: { header }, game } = read.record;
  return gameCells({
    id: read.number,
    black: header.names?.black ?? null,
    white: header.names?.white ?? null,
    result: game.outcome ?? header.result ?? null,
    moves: historyOf(game).length,
    settings: game.settings,
    event: header.event ?? null,
    date: header.date ?? null,
    opening: game.settings.rules === "renju" && namedOpening(game)?.name || null,
  });
}

export function fileGamesMessage({ hasMore, problem }: OpenedFile): Message | undefined {
  if (problem) return { text: describeNote(problem, "terminal"), tone: "error" };
  if (hasMore) {
    return { text: `These are its first ${MOST_GAMES_OFFERED} games. Press i to import and search them all.` };
  }
}
