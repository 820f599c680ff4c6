/** What is said of a game of Gomoku, on a screen, in lines and in its record. */
import type { Color, Point } from "../../gomoku/board.ts";
import type { Settings } from "../../gomoku/settings.ts";
import { type GameTree, treeOf } from "../../gomoku/tree.ts";
import { describeBlocked, describeOutcome, describeOverline, describeRefusal } from "../../gomoku/wording.ts";
import {
  type GomokuPlay,
  type GomokuRefusal,
  type Notice,
  outcomeOf,
  seatOf,
  soleHuman,
} from "../../play/gomoku/game.ts";
import { capitalized } from "../../text.ts";
import { GAME_IS_OVER, NOT_YOUR_TURN, NOT_YOURS } from "../message.ts";
import { describeFileResult } from "./phrases.ts";

const REFUSALS: Record<Exclude<GomokuRefusal, { point: Point }>["code"], string> = {
  "ended": GAME_IS_OVER,
  "bots-turn": "It is the bot's move.",
  "not-your-turn": NOT_YOUR_TURN,
  "not-yours": NOT_YOURS,
  "no-undo": "There is no move of yours to take back.",
  "no-redo": "There is nothing to redo.",
  "not-a-player": "Only a human can resign.",
};

export function playerName(state: GomokuPlay, color: Color): string {
  return seatOf(state, color) === "bot" ? `Bot, level ${state.level}` : soleHuman(state) ? "You" : "Human";
}

export function describeEnd(state: GomokuPlay): string | undefined {
  const outcome = outcomeOf(state);
  if (!outcome) return undefined;
  return (state.resigned ? `${capitalized(state.resigned)} resigns. ` : "") + describeOutcome(outcome);
}

export function describeNotice(notice: Notice, settings: Settings): string {
  switch (notice.kind) {
    case "refused":
      return "point" in notice.refusal ? describeRefusal(notice.refusal, settings) : REFUSALS[notice.refusal.code];
    case "moved":
      return [
        ...notice.overline.length > 0 ? [describeOverline(notice.overline.length, settings)] : [],
        ...notice.blocked ? [describeBlocked(settings)] : [],
        ...notice.passed ? [`${capitalized(notice.passed)} has no legal move and passes.`] : [],
      ].join(" ");
    case "swapped":
      return `You now play ${capitalized(notice.human)}.`;
    default:
      return describeFileResult(notice);
  }
}

/** The game as far as it has been played, with its players' names and its result. */
export function recordOf(state: GomokuPlay): GameTree {
  const name = (color: Color): string => seatOf(state, color) === "bot" ? `Fives level ${state.level}` : "Human";
  return treeOf(state.cursor.game, {
    names: { black: name("black"), white: name("white") },
    result: outcomeOf(state) ?? undefined,
  });
}
