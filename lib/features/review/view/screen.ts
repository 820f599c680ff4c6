/** The screen of a review. */
import { type Color, COLORS, isPass, stonesAmong } from "../../../gomoku/board.ts";
import { formatMove, formatMoves } from "../../../gomoku/coordinates.ts";
import { historyOf, undo } from "../../../gomoku/game.ts";
import { reasonsFor } from "../../../gomoku/move_reasons.ts";
import { describeRefusal } from "../../../gomoku/wording.ts";
import type { Message } from "../../../session/message.ts";
import { capitalized, formatChance, formatPercent } from "../../../text.ts";
import type { BoardPicture, Sign } from "../../../ui/board.ts";
import { type Heading, headingOf } from "../../../ui/phrases.ts";
import { describeReasons } from "../../../ui/reasons.ts";
import type { Grade } from "../model/retry.ts";
import type { ReviewedMove } from "../model/review.ts";
import type { ReviewPlay } from "../model/session.ts";
import { currentMove, moveNumber, type ReviewWalk, type Trial, variationShown } from "../model/walk.ts";
import { describeMarks, explainMove, nameMove, NO_MISTAKES } from "./report.ts";

export interface ReviewPanel {
  readonly heading: Heading;
  readonly players: readonly { readonly color: Color; readonly name: string; readonly chance: string }[];
  /** For each position from the start to the end. */
  readonly blackChances: readonly number[];
  /** The number of the move under discussion. */
  readonly current: number;
  readonly marked: readonly {
    readonly number: number;
    readonly color: Color;
    readonly point: string;
    readonly mark: string;
  }[];
  /** Said in place of the marked moves when there are none. */
  readonly whenUnmarked: string;
}

export interface ReviewView {
  readonly board: BoardPicture;
  /** Absent while the game is being analyzed. */
  readonly panel?: ReviewPanel;
  readonly progress: number;
  readonly status: Message;
}

const LOST_ALREADY = "Every move loses here: look earlier in the game.";

export function reviewView({ game, progress, walk }: ReviewPlay, showsNumbers = false): ReviewView {
  if (!walk) {
    const status = { text: `Reviewing ${formatPercent(progress)}` };
    return { board: { game, isPlayable: false }, progress, status };
  }
  return { board: boardOf(walk, showsNumbers), panel: panelOf(walk), progress, status: statusOf(walk) };
}

function boardOf(walk: ReviewWalk, showsNumbers: boolean): BoardPicture {
  const { mode, shown: { game } } = walk;
  const reviewed = currentMove(walk);
  const variation = variationShown(walk);
  return {
    game,
    isPlayable: mode === "try" && variation.length === 0,
    signs: mode === "game" && reviewed?.marks.length ? verdictSigns(reviewed) : [],
    numbered: mode === "line" ? variation : showsNumbers ? historyOf(game) : [],
  };
}

/** As in a book: `!` on the better move, `?` on a mistake, and `??` on one that a proof condemns. */
function verdictSigns({ move, line, marks }: ReviewedMove): Sign[] {
  const verdict = marks.some((mark) => mark === "missed-win" || mark === "missed-defence") ? "??" : "?";
  return [
    ...stonesAmong([move]).map((stone): Sign => ({ ...stone, kind: "losing", text: verdict })),
    ...stonesAmong(line.slice(0, 1)).map((stone): Sign => ({ ...stone, kind: "best", text: "!" })),
  ];
}

function panelOf(walk: ReviewWalk): ReviewPanel {
  const { tree, game, moves, blackChances } = walk.review;
  const current = moveNumber(walk);
  return {
    heading: headingOf("REVIEW", game.settings),
    players: COLORS.map((color) => ({
      color,
      name: tree.header.names?.[color] ?? capitalized(color),
      chance: formatChance(color === "black" ? blackChances[current] : 1 - blackChances[current], 0),
    })),
    blackChances,
    current,
    marked: moves.filter(({ marks }) => marks.length > 0).map(({ number, move, marks }) => ({
      number,
      color: move.color,
      point: formatMove(move),
      mark: describeMarks(marks.slice(-1)),
    })),
    whenUnmarked: NO_MISTAKES,
  };
}

function statusOf(walk: ReviewWalk): Message {
  const reviewed = currentMove(walk);
  if (!reviewed) return { text: "The start of the game." };
  const { number, move, marks, isBest, winIn, line, chanceBefore } = reviewed;
  const played = `${nameMove(reviewed)}.`;
  switch (walk.mode) {
    case "game":
      if (marks.length > 0) return { text: `${played} ${explainMove(reviewed)}`, tone: "notable" };
      if (winIn === 1 && !isBest && reviewed.children.length > 0) {
        return { text: `${played} ${formatMove(line[0])} would have won at once.` };
      }
      return { text: describeSoundMove(walk, reviewed) };
    case "line":
      return { text: `For move ${number}: ${formatMoves(variationShown(walk))}`, tone: "notable" };
    case "try":
      if (walk.trial) return trialMessage(walk, reviewed, walk.trial);
      if (chanceBefore === 0) return { text: LOST_ALREADY };
      return { text: `Find a better move for ${capitalized(move.color)} than ${formatMove(move)}.` };
  }
}

function describeSoundMove({ cursor: { game } }: ReviewWalk, reviewed: ReviewedMove): string {
  const { move, isBest } = reviewed;
  const why = describeReasons(isPass(move) ? [] : reasonsFor(undo(game), move), move.color, game.settings.win);
  return `${nameMove(reviewed)}${why && ` ${why}`}.${isBest ? " The bot agrees." : ""}`;
}

function trialMessage({ shown: { game } }: ReviewWalk, reviewed: ReviewedMove, trial: Trial): Message {
  if (trial.kind === "refused") return { text: describeRefusal(trial.refusal, game.settings), tone: "error" };
  if (trial.kind === "judging") return { text: "Looking at it..." };
  const { chance, grade } = trial;
  const [point, played] = [game.moves.at(-1)!, reviewed.move].map(formatMove);
  const worth = chance === 0 || chance === 1
    ? `${point} ${chance === 1 ? "is" : "allows"} a forced win.`
    : `${point} leaves a chance of ${formatChance(chance, 0)}.`;
  const messages: Record<Grade, Message> = {
    "best": { text: `Yes! ${worth}`, tone: "good" },
    "better": { text: `${worth} That beats ${played}, but there is better still.`, tone: "notable" },
    "level": { text: `${worth} That is no better than ${played}.` },
    "poor": { text: `${worth} There is better.`, tone: "error" },
    "played": { text: `${point} is the move that was played.` },
    "lost": { text: `${point} loses too. ${LOST_ALREADY}` },
  };
  return messages[grade];
}
