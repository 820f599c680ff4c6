/** What the menu, a game, a review and a puzzle say of the analysis board. */
import { historyOf } from "../../gomoku/game.ts";
import type { GomokuPlay } from "../../play/gomoku/game.ts";
import type { StudyOptions } from "../../play/gomoku/study_session.ts";
import type { KeyHint } from "../message.ts";

export const STUDY_TITLE = "Analysis board";
export const STUDY_SUMMARY = "try moves, with the engine's help";
export const STUDY_KEY: KeyHint = ["a", "analyse"];
export const STUDY_HELP: KeyHint = ["a", "open this position on the analysis board"];
export const OPEN_STUDY_QUESTION = "Open the analysis board?";
export const STUDY_FROM_PUZZLE_QUESTION = `${OPEN_STUDY_QUESTION} It will show the answer.`;

/** What a study is called, by where it came from. */
export const STUDY_NAMES = {
  game: "From a game",
  review: "From a review",
  puzzle: (number?: number) => number ? `Puzzle ${number}` : "A missed win",
};

/** How the analysis board is opened from a game. */
export function studyOfGame({ id, state }: { readonly id: string; readonly state: GomokuPlay }): StudyOptions {
  return { id, title: STUDY_NAMES.game, at: historyOf(state.cursor.game), level: state.level };
}
