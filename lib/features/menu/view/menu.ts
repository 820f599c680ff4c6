/** The main menu, and what is said of stored games. */
import { SHORT_GAME_ROUNDS } from "../../../anitroc/rules.ts";
import { depthOf } from "../../../gomoku/cursor.ts";
import { OPENING_RULES } from "../../../gomoku/opening/opening_rules.ts";
import { describeSettings } from "../../../gomoku/wording.ts";
import type { Message } from "../../../session/message.ts";
import { formatNumber, plural } from "../../../text.ts";
import { DUEL_FORM } from "../../dice/view/form.ts";
import { seatName } from "../../dice/view/phrases.ts";
import { NEW_GAME_TITLE } from "../../game/view/form.ts";
import type { gamesInPlay, SavedGame } from "../../game_store.ts";

export const MY_GAMES = "My games";
export const OPEN_A_FILE = "Open a file";
export const SCORES_TITLE = "Scores";
export const MENU_TITLE = "Fives";
export const LIST_TITLES = { unfinished: "Unfinished games", finished: "Finished games" } as const;
export const NO_GAMES = "None yet.";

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

export interface MenuItem {
  readonly id:
    | "continue"
    | "gomoku"
    | "tutorial"
    | "puzzles"
    | "study"
    | "file"
    | "collection"
    | "solo"
    | "endless"
    | "duel"
    | "watch"
    | "unfinished"
    | "finished"
    | "scores"
    | "quit";
  readonly label: string;
  readonly note?: string;
  readonly group?: string;
}

function grouped(group: string, items: readonly MenuItem[]): MenuItem[] {
  return items.map((item) => ({ ...item, group }));
}

export function menuItems({ latest, hasOthers }: ReturnType<typeof gamesInPlay>): MenuItem[] {
  return [
    ...latest ? [{ id: "continue", label: "Continue", note: describeSavedGame(latest.saved) } as const] : [],
    ...grouped("GOMOKU", [
      { id: "gomoku", label: NEW_GAME_TITLE, note: "five in a row, on any board" },
      { id: "tutorial", label: TUTORIAL_TITLE, note: TUTORIAL_SUMMARY },
      { id: "puzzles", label: "Gomoku puzzles", note: PUZZLES_SUMMARY },
      { id: "study", label: STUDY_TITLE, note: STUDY_SUMMARY },
      { id: "collection", label: MY_GAMES, note: "search your own and imported games" },
      { id: "file", label: OPEN_A_FILE, note: "SGF, RenLib, renju.net and more" },
    ]),
    ...grouped("DICE", [
      { id: "solo", label: "ANITROC!", note: `five dice, ${SHORT_GAME_ROUNDS} rounds` },
      { id: "endless", label: "Endless ANITROC!", note: "until you strike out" },
      { id: "duel", label: DUEL_FORM.title, note: "against the bot or a friend" },
      { id: "watch", label: "Watch ANITROC!", note: "see perfect play" },
    ]),
    ...grouped("MORE", [
      ...hasOthers ? [{ id: "unfinished", label: LIST_TITLES.unfinished } as const] : [],
      { id: "finished", label: LIST_TITLES.finished },
      { id: "scores", label: SCORES_TITLE },
      { id: "quit", label: "Quit" },
    ]),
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
  return `${DUEL_FORM.title} with ${seatName(state.seats, 1)}, ${formatNumber(first.score)} to ${
    formatNumber(second.score)
  }`;
}
