import type { Advisor, Limits } from "../../../gomoku/advisor.ts";
import { type Color, type Move, opponent, stonesAmong } from "../../../gomoku/board.ts";
import { withVariation } from "../../../gomoku/cursor.ts";
import { type Game, historyOf, rewind } from "../../../gomoku/game.ts";
import { type ReasonedMove, reasonedMove } from "../../../gomoku/move_reasons.ts";
import {
  editMainLine,
  type GameTree,
  givenMovesOf,
  type Header,
  mainGame,
  mainLine,
  type Mark,
  type MoveNode,
} from "../../../gomoku/tree.ts";
import { chanceFor, type Finding, isBestIn, SEEN, winInFor } from "./finding.ts";
import { losingMoveOf, marksOf } from "./marks.ts";
import { ReviewSearch } from "./search.ts";

export const REVIEW_MS_PER_MOVE = 250;
export const REVIEW_LIMITS: Limits = { ms: REVIEW_MS_PER_MOVE };

export interface MoveVerdict {
  readonly number: number;
  readonly move: Move;
  /** The mover's chance with the best move, and after the move played. Only a proof makes it 0 or 1. */
  readonly chanceBefore: number;
  readonly chanceAfter: number;
  /** Plies to the mover's proven win before the move, and to the opponent's after it. */
  readonly winIn: number | null;
  readonly opponentWinIn: number | null;
  /** The best line found before the move. */
  readonly line: readonly Move[];
  readonly isBest: boolean;
  readonly marks: readonly Mark[];
  /** For a marked move: what the first move of `line` does, and how the opponent's proven win begins. */
  readonly grounds?: { readonly win: number; readonly better?: ReasonedMove; readonly answer?: ReasonedMove };
}

/** A node on the main line of a reviewed game. */
export type ReviewedMove = MoveNode & MoveVerdict;

export interface Review {
  /** The record, with each move of its main line judged, and beside each marked move the better line. */
  readonly tree: GameTree;
  /** The end of the main line. */
  readonly game: Game;
  /** The nodes of the main line, to be found by their number. */
  readonly moves: readonly ReviewedMove[];
  /** What was found of them, without the record. */
  readonly judgments: readonly MoveVerdict[];
  /** For each position from the start to the end, Black's chance. */
  readonly blackChances: readonly number[];
}

export interface ReviewOptions {
  /** For each position. The few round a doubtful move are searched again, for longer. */
  readonly limits?: Limits;
  /** Calls the review off, which then rejects. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** Analyzes every position of a game. It works from the end, so that each search starts with what came after. */
export async function reviewGame(
  record: GameTree,
  advisor: Advisor,
  { limits = REVIEW_LIMITS, signal, onProgress }: ReviewOptions = {},
): Promise<Review> {
  const end = mainGame(record);
  const moves = historyOf(end);
  const firstFree = givenMovesOf(record.header);
  const search = new ReviewSearch(end, advisor, limits, signal);
  const { findings } = search;
  for (let count = moves.length; count >= 0; count--) {
    await search.add(count);
    onProgress?.(1 - count / (moves.length + 1));
  }
  let losingMove: number;
  do {
    const loser = loserOf(record.header, findings[moves.length].blackChance);
    losingMove = loser ? losingMoveOf(moves, findings, loser) : -1;
  } while (losingMove >= 0 && await search.doubt(losingMove));

  const judgments = moves.map((move, index): MoveVerdict => {
    const [before, after] = [findings[index], findings[index + 1]];
    const found = marksOf(before, move, after);
    const marks: Mark[] = index === losingMove ? [...found.filter((mark) => mark !== "mistake"), "losing-move"] : found;
    const isMarked = marks.length > 0 && index >= firstFree && search.isConfirmed(index);
    return {
      number: index + 1,
      move,
      chanceBefore: chanceFor(move.color, before),
      chanceAfter: chanceFor(move.color, after),
      winIn: winInFor(move.color, before),
      opponentWinIn: winInFor(opponent(move.color), after),
      line: before.line,
      isBest: isBestIn(before, move),
      marks: isMarked ? marks : [],
      ...isMarked && {
        grounds: {
          win: end.settings.win,
          better: bestIn(rewind(end, index), before),
          answer: after.isLineChecked && winInFor(opponent(move.color), after) && after.turn !== move.color
            ? bestIn(rewind(end, index + 1), after)
            : undefined,
        },
      },
    };
  });
  return reviewOf(record, end, judgments, findings.map(({ blackChance }) => blackChance));
}

export function reviewOf(
  record: GameTree,
  game: Game,
  judgments: readonly MoveVerdict[],
  blackChances: readonly number[],
): Review {
  const tree = withVerdicts(record, judgments);
  return { tree, game, moves: [...mainLine(tree.root)] as ReviewedMove[], judgments, blackChances };
}

export interface KeptReview {
  readonly review: Review;
  readonly limits: Limits;
}

/** Where the reviews of one record are kept. */
export interface ReviewShelf {
  /** One that is at least as deep as these limits. */
  find(limits?: Limits): KeptReview | undefined;
  keep(kept: KeptReview): void;
}

/** The kept review if there is one, or else a new one, which is kept. */
export async function shelvedReview(
  shelf: ReviewShelf,
  record: GameTree,
  advisor: Advisor,
  options: ReviewOptions,
): Promise<KeptReview> {
  const { limits = REVIEW_LIMITS } = options;
  const found = shelf.find(options.limits);
  const kept = found ?? { limits, review: await reviewGame(record, advisor, options) };
  if (!found) shelf.keep(kept);
  return kept;
}

/** The best move of a position, unless that is a pass. */
function bestIn(game: Game, finding: Finding): ReasonedMove | undefined {
  const [best] = stonesAmong(finding.line.slice(0, 1));
  const winIn = finding.isLineChecked ? winInFor(finding.turn, finding) : null;
  return best && reasonedMove(game, best, { line: stonesAmong(finding.line), winIn });
}

function withVerdicts(record: GameTree, judgments: readonly MoveVerdict[]): GameTree {
  return editMainLine(record, (node, number) => {
    const next = judgments.at(number);
    const judged = { ...node, ...judgments[number - 1] };
    return next?.marks.length ? withVariation(judged, next.line) : judged;
  });
}

function loserOf({ result }: Header, finalBlackChance: number): Color | undefined {
  if (Math.abs(finalBlackChance - 0.5) >= 0.5 - SEEN) return finalBlackChance > 0.5 ? "white" : "black";
  return result && result !== "draw" ? opponent(result) : undefined;
}
