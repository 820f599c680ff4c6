/** What the menu and the help say of the puzzles and the tutorial, which are loaded only when they are opened. */
import type { Message } from "../message.ts";

export const PUZZLES_SUMMARY = "find the forced win, or the defence";
export const TUTORIAL_TITLE = "Learn Gomoku";
export const TUTORIAL_SUMMARY = "a short tutorial, played on the board";
export const TUTORIAL_OFFER: Message = {
  text: `New to the game? Start with "${TUTORIAL_TITLE}", a short tutorial.`,
  tone: "notable",
};
