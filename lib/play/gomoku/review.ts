import { type Advisor, type Analysis, type Limits, NO_ANALYSIS } from "../../gomoku/advisor.ts";
import { type Color, opponent, samePoint, type Stone } from "../../gomoku/board.ts";
import { withVariation } from "../../gomoku/cursor.ts";
import { type Game, replay, undo } from "../../gomoku/game.ts";
import {
  editMainLine,
  type GameTree,
  type Header,
  mainGame,
  mainLine,
  type Mark,
  type MoveNode,
} from "../../gomoku/tree.ts";

export const REVIEW_MS_PER_MOVE = 250;

interface Judgment {
  readonly number: number;
  readonly move: Stone;
  /** The mover's chance with the best move, and after the move played. */
  readonly chanceBefore: number;
  readonly chanceAfter: number;
  /** Plies to the mover's proven win before the move, and to the opponent's after it. */
  readonly winIn: number | null;
  readonly opponentWinIn: number | null;
  /** The best line found before the move. */
  readonly line: readonly Stone[];
  readonly isBest: boolean;
  readonly marks: readonly Mark[];
}

/** A node on the main line of a reviewed game. */
export type ReviewedMove = MoveNode & Judgment;

export interface Review {
  /** The record, with each move of its main line judged, and beside each marked move the better line. */
  readonly tree: GameTree;
  /** The end of the main line. */
  readonly game: Game;
  /** The nodes of the main line, to be found by their number. */
  readonly moves: readonly ReviewedMove[];
  /** For each position from the start to the end, Black's chance. */
  readonly blackChances: readonly number[];
}

export interface ReviewOptions {
  /** For each position. */
  readonly limits?: Limits;
  /** Calls the review off, which then rejects. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** What the search made of a position. */
type Finding = Pick<Analysis, "best" | "winIn"> & { readonly line: readonly Stone[] };

const NO_FINDING: Finding = { best: null, winIn: null, line: [] };

/** A chance this near 0 or 1 is a result that the search has seen, though it may not have proved it. */
const SEEN = 0.02;
/** A win this short is there for anyone to see. */
const PLAIN_PLIES = 5;
const HOPELESS = 0.1;
const MISTAKE = 0.2;

/** Analyzes every position of a game. It works from the end, so that each search starts with what came after. */
export async function reviewGame(
  record: GameTree,
  advisor: Advisor,
  { limits = { ms: REVIEW_MS_PER_MOVE }, signal, onProgress }: ReviewOptions = {},
): Promise<Review> {
  const end = mainGame(record);
  const { moves } = end;
  const findings: Finding[] = [];
  const blackChances: number[] = [];
  for (let game = end, count = moves.length; count >= 0; game = undo(game), count--) {
    const analysis = game.outcome ? NO_ANALYSIS : await advisor(game, { goal: "analyze", limits, signal });
    // The referee says whose stone each point of the line is. It has no need of the moves so far.
    const line = replay({ ...game, moves: [] }, analysis.line).game.moves;
    findings.push({ best: analysis.best, winIn: analysis.winIn, line });
    blackChances.push(blackChanceOf(game, analysis));
    onProgress?.(1 - count / (moves.length + 1));
    // A bot without a Worker never lets go by itself.
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }
  findings.reverse();
  blackChances.reverse();
  const judged = moves.map((move, index) => {
    const chance = (position: number): number =>
      move.color === "black" ? blackChances[position] : 1 - blackChances[position];
    const isAnswered = (moves[index + 1]?.color ?? end.turn) !== move.color;
    return judgeMove(index + 1, move, findings[index], isAnswered ? findings[index + 1] : NO_FINDING, [
      chance(index),
      chance(index + 1),
    ]);
  });
  const tree = withJudgments(record, withLosingMove(judged, loserOf(record.header, blackChances[moves.length])));
  return { tree, game: end, moves: [...mainLine(tree.root)] as ReviewedMove[], blackChances };
}

function withJudgments(record: GameTree, judgments: readonly Judgment[]): GameTree {
  return editMainLine(record, (node, number) => {
    const next = judgments.at(number);
    const judged = { ...node, ...judgments[number - 1] };
    return next?.marks.length ? withVariation(judged, next.line) : judged;
  });
}

function blackChanceOf({ outcome, turn }: Game, { chance }: Analysis): number {
  return outcome ? { black: 1, white: 0, draw: 0.5 }[outcome] : turn === "black" ? chance : 1 - chance;
}

function judgeMove(
  number: number,
  move: Stone,
  before: Finding,
  after: Finding,
  [chanceBefore, chanceAfter]: number[],
): Judgment {
  const isBest = before.best === null || samePoint(before.best, move);
  const winIn = before.winIn! > 0 ? before.winIn : null;
  const opponentWinIn = after.winIn! > 0 ? after.winIn : null;
  const marks: Mark[] = [];
  // A slower win is no miss if it is proved, nor if the search sees one and the win given up was a long one.
  const keepsWin = chanceAfter === 1 || (winIn! > PLAIN_PLIES && chanceAfter > 1 - SEEN);
  if (winIn && (!keepsWin || (winIn === 1 && after.best))) marks.push("missed-win");
  if (opponentWinIn && (chanceBefore > SEEN || (chanceBefore > 0 && opponentWinIn <= PLAIN_PLIES))) {
    marks.push("missed-defence");
  }
  if (marks.length === 0 && chanceBefore - chanceAfter >= MISTAKE) marks.push("mistake");
  return {
    number,
    move,
    chanceBefore,
    chanceAfter,
    winIn,
    opponentWinIn,
    line: before.line,
    isBest,
    marks: isBest ? [] : marks,
  };
}

function loserOf({ result }: Header, finalBlackChance: number): Color | undefined {
  if (Math.abs(finalBlackChance - 0.5) >= 0.5 - SEEN) return finalBlackChance > 0.5 ? "white" : "black";
  return result && result !== "draw" ? opponent(result) : undefined;
}

/** The losing move is the loser's last that had a better one and some hope. */
function withLosingMove(moves: readonly Judgment[], loser: Color | undefined): readonly Judgment[] {
  const index = moves.findLastIndex(({ move, isBest, chanceBefore, chanceAfter }) =>
    move.color === loser && !isBest && chanceBefore > HOPELESS && chanceAfter < chanceBefore
  );
  if (index < 0) return moves;
  const marks = moves[index].marks.filter((mark) => mark !== "mistake");
  return moves.with(index, { ...moves[index], marks: [...marks, "losing-move"] });
}
