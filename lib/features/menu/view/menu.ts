/** The main menu, and what is said of stored games. */
import { depthOf } from "../../../gomoku/cursor.ts";
import { OPENING_RULES } from "../../../gomoku/opening/opening_rules.ts";
import { describeSettings } from "../../../gomoku/wording.ts";
import type { Message } from "../../../session/message.ts";
import { formatNumber, plural } from "../../../text.ts";
import { DICE_FORM, DUEL_TITLE } from "../../dice/view/form.ts";
import { seatName } from "../../dice/view/phrases.ts";
import { NEW_GAME_TITLE } from "../../game/view/form.ts";
import type { SavedGame, StoredGame } from "../../game_store.ts";

export const MY_GAMES = "My games";
export const OPEN_A_FILE = "Open a file";
export const SCORES_TITLE = "Scores";
export const MENU_TITLE = "Fives";
export const REPORT_TITLE = "My report";
export const BOOK_TITLE = "Opening book";
export const PUZZLES_SUMMARY = "find the forced win, or the defence";
export const TUTORIAL_TITLE = "Learn Gomoku";
export const TUTORIAL_SUMMARY = "a short tutorial, played on the board";
export const TUTORIAL_OFFER: Message = {
  text: `New to the game? Start with "${TUTORIAL_TITLE}", a short tutorial.`,
  tone: "notable",
};
export const STUDY_TITLE = "Analysis board";
export const STUDY_SUMMARY = "try moves, with the engine's help";

/** The name, laid out in stones. */
export const BANNER = [
  ".....................",
  ".XXX.OOO.X.X.OOO.XXX.",
  ".X....O..X.X.O...X...",
  ".XX...O..X.X.OO..XXX.",
  ".X....O..X.X.O.....X.",
  ".X...OOO..X..OOO.XXX.",
  ".....................",
];

// deno-fmt-ignore
const ITEMS = [
  { id: "gomoku", group: "PLAY", label: NEW_GAME_TITLE, note: "five in a row, on any board" },
  { id: "dice", group: "PLAY", label: DICE_FORM.title, note: "five dice, alone or in a duel" },
  { id: "tutorial", group: "LEARN", label: TUTORIAL_TITLE, note: TUTORIAL_SUMMARY },
  { id: "puzzles", group: "LEARN", label: "Gomoku puzzles", note: PUZZLES_SUMMARY },
  { id: "report", group: "LEARN", label: REPORT_TITLE, note: "what you keep getting wrong" },
  { id: "studies", group: "STUDY", label: STUDY_TITLE, note: STUDY_SUMMARY },
  { id: "book", group: "STUDY", label: BOOK_TITLE, note: "all that is known of positions" },
  { id: "file", group: "STUDY", label: OPEN_A_FILE, note: "SGF, RenLib, renju.net and more" },
  { id: "games", group: "KEPT", label: MY_GAMES, note: "your own and imported games" },
  { id: "scores", group: "KEPT", label: SCORES_TITLE, note: "your results and best games" },
  { id: "quit", group: "KEPT", label: "Quit" },
] as const;

export interface MenuItem {
  readonly id: typeof ITEMS[number]["id"] | "continue";
  readonly label: string;
  readonly note?: string;
  readonly group?: string;
}

export function menuItems(latest?: StoredGame): MenuItem[] {
  return [
    ...latest ? [{ id: "continue", label: "Continue", note: describeSavedGame(latest.saved) } as const] : [],
    ...ITEMS,
  ];
}

/** One line that tells a stored game from the others. */
export function describeSavedGame({ kind, state }: SavedGame): string {
  if (kind === "gomoku") {
    const { cursor, opening } = state;
    const rule = opening ? `, ${OPENING_RULES[opening.rule].title}` : "";
    return `Gomoku ${describeSettings(cursor.game.settings)}${rule}, ${plural(depthOf(cursor), "move")}`;
  }
  const [first, second] = state.game.players;
  const { rounds } = state.game;
  const played = rounds === null ? plural(first.rounds, "round") : `${first.rounds} of ${plural(rounds, "round")}`;
  if (!second) return `ANITROC! ${formatNumber(first.score)} points after ${played}`;
  return `${DUEL_TITLE} with ${seatName(state.seats, 1)}, ${formatNumber(first.score)} to ${
    formatNumber(second.score)
  }`;
}
