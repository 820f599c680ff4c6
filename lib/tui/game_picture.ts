import type { Point } from "../gomoku/board.ts";
import type { Game } from "../gomoku/game.ts";
import { hasBans } from "../gomoku/rules/rule_sets.ts";
import { surveyPoints } from "../gomoku/survey.ts";
import type { Notice } from "../play/gomoku.ts";
import type { BoardPicture } from "./board_view.ts";
import { STYLES } from "./style.ts";
import type { Message } from "./widgets.ts";

interface Extras {
  /** A human is to move, and so gets the cursor and the banned points. */
  readonly isPlayable: boolean;
  readonly notice?: Notice | null;
  readonly hint?: Point | null;
  readonly numbered?: readonly Point[];
}

export function pictureOf(game: Game, { isPlayable, notice, hint, numbered }: Extras): BoardPicture {
  const showsBans = isPlayable && hasBans(game.settings.rules, game.turn);
  return {
    board: game.board,
    highlights: [["lastMove", game.moves.slice(-1)], ["alarm", notice?.points ?? []], ["winning", game.winningLine], [
      "hint",
      hint ? [hint] : [],
    ]],
    bannedAmong: showsBans ? (points) => surveyPoints(game, points).forbidden.map(({ point }) => point) : undefined,
    numbered,
    hasCursor: isPlayable,
  };
}

export function noticeMessage(notice: Notice | null): Message | undefined {
  return notice ? { text: notice.text, style: notice.isRefusal ? STYLES.error : STYLES.gold } : undefined;
}
