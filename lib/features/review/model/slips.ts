import { type Color, COLORS, distanceBetween, isPass, opponent, sameMove, stonesAmong } from "../../../gomoku/board.ts";
import { formatMove } from "../../../gomoku/coordinates.ts";
import { type Game, replay, rewind, stonesOf } from "../../../gomoku/game.ts";
import type { MoveReason, ReasonedMove } from "../../../gomoku/move_reasons.ts";
import { isFour, type Line, threatsOf } from "../../../gomoku/threats.ts";
import type { Mark } from "../../../gomoku/tree.ts";
import { idOf, pack } from "../../puzzles/model/row.ts";
import type { Review, ReviewedMove } from "./review.ts";

/** What went wrong in a reviewed game, by kind, to be counted and drilled. */

/** They are stored: keep them so. */
export type SlipKind =
  | "five"
  | "open-four"
  | "fours"
  | "threats"
  | "four-left"
  | "open-three-left"
  | "broken-three-left"
  | "wrong-block"
  | "fork-allowed"
  | "fours-allowed"
  | "threats-allowed"
  | "early-four"
  | "early-three"
  | "quiet";

/** One mark on one move. */
export interface Slip {
  readonly number: number;
  readonly color: Color;
  readonly mark: Mark;
  readonly kind: SlipKind;
  readonly played: string;
  /** The better move; for a missed win, with the rest of its line. */
  readonly line: string;
  /** Plies to the win that was missed or allowed. */
  readonly plies: number | null;
  /** That of its position, which its puzzle has too. */
  readonly id: string;
}

const has = (move: ReasonedMove | undefined, kind: MoveReason["kind"]): boolean =>
  move?.reasons.some((reason) => reason.kind === kind) ?? false;

function missedWinKind({ winIn, grounds }: ReviewedMove, before: Game): SlipKind {
  if (winIn === 1) return "five";
  const after = grounds?.better && replay(before, [grounds.better.point]).game;
  if (winIn === 3 && after && threatsOf(after, before.turn).some(({ shape }) => shape === "open-four")) {
    return "open-four";
  }
  return winIn === 3 || has(grounds?.better, "win-by-fours") ? "fours" : "threats";
}

function isUnbroken({ stones }: Line): boolean {
  return stones.every((first) => stones.every((second) => distanceBetween(first, second) < stones.length));
}

function missedDefenceKind({ move, opponentWinIn, grounds }: ReviewedMove, before: Game, after: Game): SlipKind {
  const [[was], [left]] = [before, after].map((game) => threatsOf(game, opponent(move.color)));
  if (opponentWinIn === 1) return "four-left";
  if (left) return isUnbroken(left) ? "open-three-left" : "broken-three-left";
  if (was) return "wrong-block";
  const answered = grounds?.answer && replay(after, [grounds.answer.point]).game;
  if (answered && threatsOf(answered, opponent(move.color)).length > 1) return "fork-allowed";
  return opponentWinIn === 3 || has(grounds?.answer, "win-by-fours") ? "fours-allowed" : "threats-allowed";
}

function mistakeKind({ move }: ReviewedMove, after: Game): SlipKind {
  const made = threatsOf(after, move.color).find(({ stones }) => stones.some((stone) => sameMove(stone, move)));
  return !made ? "quiet" : isFour(made) ? "early-four" : "early-three";
}

/** A position has one puzzle, whichever game it comes from. */
export function ownPuzzleId(game: Game): string {
  const stones = COLORS.flatMap((color) => stonesOf(game).filter((stone) => stone.color === color));
  return `own-${idOf(`${game.settings.rules} ${pack(stones)}`)}`;
}

export function slipsOf({ game, moves }: Review): Slip[] {
  return moves.filter(({ marks }) => marks.length > 0).flatMap((reviewed) => {
    const { number, move, marks, line, winIn, opponentWinIn } = reviewed;
    const [before, after] = [rewind(game, number - 1), rewind(game, number)];
    const firstPass = line.findIndex(isPass);
    return marks.map((mark): Slip => ({
      number,
      color: move.color,
      mark,
      kind: mark === "missed-win"
        ? missedWinKind(reviewed, before)
        : mark === "missed-defence"
        ? missedDefenceKind(reviewed, before, after)
        : mistakeKind(reviewed, after),
      played: formatMove(move),
      line: pack(
        stonesAmong(line.slice(0, firstPass >= 0 ? firstPass : undefined)).slice(
          0,
          mark === "missed-win" ? undefined : 1,
        ),
      ),
      plies: mark === "missed-win" ? winIn : opponentWinIn,
      id: ownPuzzleId(before),
    }));
  });
}
