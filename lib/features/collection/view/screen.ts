/** What the screens "My games" and "Open a file" say. */
import { formatMove } from "../../../gomoku/coordinates.ts";
import { historyOf } from "../../../gomoku/game.ts";
import type { FolderEntry } from "../../../host/host.ts";
import type { ReadGame } from "../../../records/read.ts";
import {
  BACK_KEY,
  type Help,
  HELP_AND_QUIT,
  type KeyHint,
  LEAVE_HELP,
  type Message,
} from "../../../session/message.ts";
import { formatNumber, formatPercent, plural, printable, quoted } from "../../../text.ts";
import { describeNote } from "../../../ui/notes.ts";
import { MOST_GAMES_OFFERED, type OpenedFile, PARENT } from "../../files/model.ts";
import { MY_GAMES } from "../../menu/view/menu.ts";
import type { FoundGames, ImportProgress, ImportReport } from "../model/collection.ts";
import { gameCells, importSummary, NO_MATCH } from "./report.ts";

export const IMPORT_TITLE = "Import";
export const READING = "Reading...";
export const SEARCH_QUESTION = "A name, rules or moves (such as ann renju h8 i9):";
export const PATH_QUESTION = "Path:";
export const CHARSET_QUESTION = "Charset of the files' text (such as gbk, shift_jis or windows-1251):";

const MOST_MOVES_SAID = 4;
const MOVE_HELP: readonly KeyHint[] = [
  ["up, down, wheel", "the previous or next row (also k and j)"],
  ["Page Up, Page Down", "the previous or next page (also left and right)"],
  ["Home, End", "the first or last row"],
];
const LAST_KEYS = [BACK_KEY, ...HELP_AND_QUIT];

export const GAMES_KEYS: readonly KeyHint[] = [
  ["Enter", "study"],
  ["v", "review"],
  ["/", "search"],
  ["i", "import"],
  ...LAST_KEYS,
];
export const GAMES_HELP: Help = {
  title: `${MY_GAMES} keys`,
  keys: [
    ...MOVE_HELP,
    ["Enter, click", "study the game"],
    ["v", "review the game"],
    ["/", "search by player, rules and position; Esc ends the search"],
    ["i", "choose files or folders to import"],
    LEAVE_HELP,
  ],
  note: "Moves find their position in any order, and however the board is turned.",
};

export function filesKeys(isImport: boolean): KeyHint[] {
  const choices: KeyHint[] = isImport
    ? [["Enter", "choose"], ["i", "import all in it"]]
    : [["Enter", "open"], ["i", "import"]];
  return [...choices, ["/", "type a path"], ["e", "charset"], ...LAST_KEYS];
}
export const FILES_HELP: Help = {
  title: "File keys",
  keys: [
    ...MOVE_HELP,
    ["Enter, click", "go into the folder, or take the file"],
    ["Backspace", "go up a folder"],
    ["/", "type or paste a path"],
    ["i", `add the file, or all in the folder, to ${MY_GAMES}`],
    ["e", "name the charset of files whose text comes out wrong"],
    LEAVE_HELP,
  ],
  note: "Fives reads SGF, RenLib, renju.net, psq, pos, rec, Yixin, PlayOK and move lists.",
};

export const FILE_GAMES_KEYS: readonly KeyHint[] = [["Enter", "study"], ["i", "import all"], ...LAST_KEYS];
export const FILE_GAMES_HELP: Help = {
  title: "Keys for a file of several games",
  keys: [...MOVE_HELP, ["Enter, click", "study the game"], ["i", `add them all to ${MY_GAMES}`], LEAVE_HELP],
};

export const IMPORT_KEYS: readonly KeyHint[] = [["Esc", "stop"], ...HELP_AND_QUIT];
export const IMPORT_HELP: Help = {
  title: "Import keys",
  keys: [["Esc  q", "stop, quit"]],
  note: "An import that is stopped does no harm. Run it again to add the rest.",
};

export function gamesTitle(search: string, total?: number): string {
  const count = total ? `: ${plural(total, "game")}` : "";
  return search ? `${MY_GAMES}, ${quoted(search)}${count}` : MY_GAMES + count;
}

export function gamesMessage({ total, next }: FoundGames, search: string): Message | undefined {
  if (total === 0) {
    return { text: search ? NO_MATCH : "No games yet. Those that you finish appear here. Press i to import others." };
  }
  const moves = next.slice(0, MOST_MOVES_SAID).map(({ move, games }) => `${formatMove(move)} (${formatNumber(games)})`);
  const rest = next.length > moves.length ? ` and ${next.length - moves.length} more` : "";
  return moves.length > 0 ? { text: `Played next: ${moves.join(", ")}${rest}` } : undefined;
}

export function entryLabel({ name, isFolder }: FolderEntry): string {
  return name === PARENT ? `${PARENT}/  (up)` : `${printable(name)}${isFolder ? "/" : ""}`;
}

export function askToImportFolder(path: string): string {
  return `Import every game in ${printable(path)} and the folders below it?`;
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
  });
}

export function fileGamesMessage({ hasMore, problem }: OpenedFile): Message | undefined {
  if (problem) return { text: describeNote(problem, "terminal"), tone: "error" };
  if (hasMore) {
    return { text: `These are its first ${MOST_GAMES_OFFERED} games. Press i to import and search them all.` };
  }
}

export function describeProgress({ share, games }: ImportProgress): string {
  return `${formatPercent(share)}, ${plural(games, "game")}`;
}

export function importPage(report: ImportReport): string[] {
  const { counts, details } = importSummary(report, "terminal");
  return [counts, ...details.length > 0 ? ["", ...details] : []];
}
